-- AlterTable
ALTER TABLE "decks" ADD COLUMN     "league_id" UUID;

-- AlterTable
ALTER TABLE "results" ADD COLUMN     "league_id" UUID;

-- AlterTable
ALTER TABLE "sessions" ADD COLUMN     "league_id" UUID;

-- CreateTable
CREATE TABLE "leagues" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "owner_id" UUID NOT NULL,
    "locked" BOOLEAN NOT NULL DEFAULT false,
    "unlists_newcomers" BOOLEAN NOT NULL DEFAULT false,
    "reveals_answers" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "leagues_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "memberships" (
    "league_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "joined_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "memberships_pkey" PRIMARY KEY ("league_id","player_id")
);

-- CreateTable
CREATE TABLE "removals" (
    "league_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,

    CONSTRAINT "removals_pkey" PRIMARY KEY ("league_id","player_id")
);

-- CreateTable
CREATE TABLE "league_uploads" (
    "league_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "questions" JSON NOT NULL,
    "faults" INTEGER NOT NULL,

    CONSTRAINT "league_uploads_pkey" PRIMARY KEY ("league_id")
);

-- CreateTable
CREATE TABLE "league_questions" (
    "id" SERIAL NOT NULL,
    "league_id" UUID NOT NULL,
    "identity" TEXT NOT NULL,
    "content" JSON NOT NULL,

    CONSTRAINT "league_questions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "league_answers" (
    "question_id" INTEGER NOT NULL,
    "player_id" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "correct" BOOLEAN NOT NULL,
    "times" INTEGER NOT NULL,

    CONSTRAINT "league_answers_pkey" PRIMARY KEY ("question_id","player_id","text","correct")
);

-- CreateIndex
CREATE UNIQUE INDEX "leagues_code_key" ON "leagues"("code");

-- CreateIndex
CREATE INDEX "leagues_owner_id_idx" ON "leagues"("owner_id");

-- CreateIndex
CREATE INDEX "memberships_player_id_idx" ON "memberships"("player_id");

-- CreateIndex
CREATE INDEX "removals_player_id_idx" ON "removals"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "league_questions_league_id_identity_key" ON "league_questions"("league_id", "identity");

-- CreateIndex
CREATE INDEX "league_answers_player_id_idx" ON "league_answers"("player_id");

-- CreateIndex
CREATE INDEX "results_league_id_idx" ON "results"("league_id");

-- AddForeignKey
ALTER TABLE "decks" ADD CONSTRAINT "decks_league_id_player_id_fkey" FOREIGN KEY ("league_id", "player_id") REFERENCES "memberships"("league_id", "player_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_league_id_player_id_fkey" FOREIGN KEY ("league_id", "player_id") REFERENCES "memberships"("league_id", "player_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "results" ADD CONSTRAINT "results_league_id_fkey" FOREIGN KEY ("league_id") REFERENCES "leagues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "leagues" ADD CONSTRAINT "leagues_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_league_id_fkey" FOREIGN KEY ("league_id") REFERENCES "leagues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "removals" ADD CONSTRAINT "removals_league_id_fkey" FOREIGN KEY ("league_id") REFERENCES "leagues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "removals" ADD CONSTRAINT "removals_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "league_uploads" ADD CONSTRAINT "league_uploads_league_id_fkey" FOREIGN KEY ("league_id") REFERENCES "leagues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "league_questions" ADD CONSTRAINT "league_questions_league_id_fkey" FOREIGN KEY ("league_id") REFERENCES "leagues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "league_answers" ADD CONSTRAINT "league_answers_question_id_fkey" FOREIGN KEY ("question_id") REFERENCES "league_questions"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "league_answers" ADD CONSTRAINT "league_answers_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
