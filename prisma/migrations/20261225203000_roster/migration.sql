ALTER TABLE "players" ADD COLUMN "nickname" TEXT;

UPDATE "players" p SET "nickname" = (
  SELECT "name" FROM "racers" WHERE "player_id" = p."id" ORDER BY "seen_at" DESC LIMIT 1
) WHERE "is_guest";

ALTER TABLE "memberships"
  ADD COLUMN "name" TEXT,
  ADD COLUMN "case_key" TEXT,
  ADD COLUMN "look_key" TEXT,
  ADD COLUMN "follows_public_name" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "is_co_owner" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "seat_code_hash" TEXT,
  ADD COLUMN "seat_code_expires_at" TIMESTAMP(3),
  ADD COLUMN "seat_code_used" BOOLEAN NOT NULL DEFAULT false;

-- Members go on by their public names, which cannot clash.
UPDATE "memberships" m
SET "name" = p."name", "case_key" = p."case_key", "look_key" = p."look_key", "follows_public_name" = true
FROM "players" p WHERE p."id" = m."player_id";

ALTER TABLE "memberships"
  ALTER COLUMN "name" SET NOT NULL,
  ALTER COLUMN "case_key" SET NOT NULL,
  ALTER COLUMN "look_key" SET NOT NULL;

CREATE UNIQUE INDEX "memberships_seat_code_hash_key" ON "memberships"("seat_code_hash");
CREATE UNIQUE INDEX "memberships_league_id_case_key_key" ON "memberships"("league_id", "case_key");
CREATE UNIQUE INDEX "memberships_league_id_look_key_key" ON "memberships"("league_id", "look_key");

CREATE TABLE "former_members" (
    "league_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "barred" BOOLEAN NOT NULL,

    CONSTRAINT "former_members_pkey" PRIMARY KEY ("league_id","player_id")
);

INSERT INTO "former_members" ("league_id", "player_id", "name", "barred")
SELECT r."league_id", r."player_id", p."name", true
FROM "removals" r JOIN "players" p ON p."id" = r."player_id";

DROP TABLE "removals";

CREATE INDEX "former_members_player_id_idx" ON "former_members"("player_id");

ALTER TABLE "former_members" ADD CONSTRAINT "former_members_league_id_fkey" FOREIGN KEY ("league_id") REFERENCES "leagues"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "former_members" ADD CONSTRAINT "former_members_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
