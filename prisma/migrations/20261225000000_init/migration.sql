-- CreateEnum
CREATE TYPE "standing" AS ENUM ('unranked', 'counted', 'held', 'void');

-- CreateEnum
CREATE TYPE "import_state" AS ENUM ('staging', 'committed', 'applied');

-- CreateTable
CREATE TABLE "installation" (
    "id" INTEGER NOT NULL,
    "secret" TEXT NOT NULL,
    "bank_revision" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "installation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "players" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "case_key" TEXT NOT NULL,
    "look_key" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,
    "banned_at" TIMESTAMP(3),
    "unlisted" BOOLEAN NOT NULL DEFAULT false,
    "recovery_hash" TEXT,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tokens" (
    "hash" TEXT NOT NULL,
    "player_id" UUID NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "tokens_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "decks" (
    "player_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "laps" JSON NOT NULL,
    "league_id" UUID,

    CONSTRAINT "decks_pkey" PRIMARY KEY ("player_id","name")
);

-- CreateTable
CREATE TABLE "daily_banks" (
    "game" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "questions" JSON NOT NULL,

    CONSTRAINT "daily_banks_pkey" PRIMARY KEY ("game","day")
);

-- CreateTable
CREATE TABLE "memories" (
    "player_id" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "notes" JSON NOT NULL,

    CONSTRAINT "memories_pkey" PRIMARY KEY ("player_id","game")
);

-- CreateTable
CREATE TABLE "sessions" (
    "id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "deck" TEXT NOT NULL,
    "slot" TEXT,
    "seq" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "run" JSON NOT NULL,
    "started_at" TIMESTAMP(3) NOT NULL,
    "league_id" UUID,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "moves" (
    "session_id" UUID NOT NULL,
    "seq" INTEGER NOT NULL,
    "at_ms" DOUBLE PRECISION NOT NULL,
    "move" JSON NOT NULL,
    "question_id" INTEGER,
    "text" TEXT,
    "correct" BOOLEAN,
    "typed" BOOLEAN,
    "duration_ms" DOUBLE PRECISION,

    CONSTRAINT "moves_pkey" PRIMARY KEY ("session_id","seq")
);

-- CreateTable
CREATE TABLE "results" (
    "id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "time_ms" DOUBLE PRECISION NOT NULL,
    "score" INTEGER,
    "standing" "standing" NOT NULL,
    "voided_from" "standing",
    "detail" JSONB NOT NULL,
    "day" TEXT NOT NULL,
    "started_at" TIMESTAMP(3) NOT NULL,
    "finished_at" TIMESTAMP(3) NOT NULL,
    "league_id" UUID,

    CONSTRAINT "results_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "bests" (
    "board" TEXT NOT NULL,
    "player_id" UUID NOT NULL,
    "result_id" UUID NOT NULL,
    "merit" DOUBLE PRECISION NOT NULL,
    "finished_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "bests_pkey" PRIMARY KEY ("player_id","board")
);

-- CreateTable
CREATE TABLE "tallies" (
    "board" TEXT NOT NULL,
    "width" INTEGER NOT NULL,
    "bucket" DOUBLE PRECISION NOT NULL,
    "entries" INTEGER NOT NULL,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("board","width","bucket")
);

-- CreateTable
CREATE TABLE "packs" (
    "name" TEXT NOT NULL,
    "reveal" BOOLEAN NOT NULL DEFAULT false,
    "enabled" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "packs_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "questions" (
    "id" SERIAL NOT NULL,
    "identity" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "difficulty" TEXT NOT NULL,
    "category" TEXT,
    "prompt" TEXT,
    "answer" TEXT NOT NULL,
    "accept" TEXT[],
    "reject" TEXT[],
    "choices" TEXT[],
    "credit" TEXT,
    "pack" TEXT NOT NULL,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "edited" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "withdrawn" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "changed_at" TIMESTAMP(3),

    CONSTRAINT "questions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "question_aliases" (
    "identity" TEXT NOT NULL,
    "question_id" INTEGER NOT NULL,

    CONSTRAINT "question_aliases_pkey" PRIMARY KEY ("identity")
);

-- CreateTable
CREATE TABLE "answer_counters" (
    "question_id" INTEGER NOT NULL,
    "answers" INTEGER NOT NULL DEFAULT 0,
    "correct" INTEGER NOT NULL DEFAULT 0,
    "since" TIMESTAMP(3),

    CONSTRAINT "answer_counters_pkey" PRIMARY KEY ("question_id")
);

-- CreateTable
CREATE TABLE "appeals" (
    "id" SERIAL NOT NULL,
    "question_id" INTEGER NOT NULL,
    "player_id" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "text_key" TEXT NOT NULL,
    "decided" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "appeals_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "imports" (
    "id" UUID NOT NULL,
    "state" "import_state" NOT NULL DEFAULT 'staging',
    "options" JSONB,
    "staged" INTEGER NOT NULL DEFAULT 0,
    "added" INTEGER NOT NULL DEFAULT 0,
    "updated" INTEGER NOT NULL DEFAULT 0,
    "unchanged" INTEGER NOT NULL DEFAULT 0,
    "kept" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "imports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "import_batches" (
    "id" SERIAL NOT NULL,
    "import_id" UUID NOT NULL,
    "questions" JSON NOT NULL,

    CONSTRAINT "import_batches_pkey" PRIMARY KEY ("id")
);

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
CREATE UNIQUE INDEX "players_case_key_key" ON "players"("case_key");

-- CreateIndex
CREATE UNIQUE INDEX "players_look_key_key" ON "players"("look_key");

-- CreateIndex
CREATE UNIQUE INDEX "players_recovery_hash_key" ON "players"("recovery_hash");

-- CreateIndex
CREATE INDEX "tokens_player_id_idx" ON "tokens"("player_id");

-- CreateIndex
CREATE INDEX "sessions_started_at_id_idx" ON "sessions"("started_at", "id");

-- CreateIndex
CREATE UNIQUE INDEX "sessions_player_id_slot_key" ON "sessions"("player_id", "slot");

-- CreateIndex
CREATE INDEX "results_league_id_idx" ON "results"("league_id");

-- CreateIndex
CREATE INDEX "results_player_id_game_mode_day_idx" ON "results"("player_id", "game", "mode", "day");

-- CreateIndex
CREATE INDEX "results_standing_idx" ON "results"("standing");

-- CreateIndex
CREATE INDEX "bests_board_merit_finished_at_result_id_idx" ON "bests"("board", "merit", "finished_at", "result_id");

-- CreateIndex
CREATE INDEX "bests_result_id_idx" ON "bests"("result_id");

-- CreateIndex
CREATE UNIQUE INDEX "questions_identity_key" ON "questions"("identity");

-- CreateIndex
CREATE INDEX "appeals_player_id_idx" ON "appeals"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "appeals_question_id_text_key_player_id_key" ON "appeals"("question_id", "text_key", "player_id");

-- CreateIndex
CREATE INDEX "import_batches_import_id_id_idx" ON "import_batches"("import_id", "id");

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

-- AddForeignKey
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "decks" ADD CONSTRAINT "decks_league_id_player_id_fkey" FOREIGN KEY ("league_id", "player_id") REFERENCES "memberships"("league_id", "player_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "decks" ADD CONSTRAINT "decks_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memories" ADD CONSTRAINT "memories_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_league_id_player_id_fkey" FOREIGN KEY ("league_id", "player_id") REFERENCES "memberships"("league_id", "player_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moves" ADD CONSTRAINT "moves_session_id_fkey" FOREIGN KEY ("session_id") REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "results" ADD CONSTRAINT "results_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "results" ADD CONSTRAINT "results_league_id_fkey" FOREIGN KEY ("league_id") REFERENCES "leagues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "bests" ADD CONSTRAINT "bests_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "bests" ADD CONSTRAINT "bests_result_id_fkey" FOREIGN KEY ("result_id") REFERENCES "results"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "questions" ADD CONSTRAINT "questions_pack_fkey" FOREIGN KEY ("pack") REFERENCES "packs"("name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "question_aliases" ADD CONSTRAINT "question_aliases_question_id_fkey" FOREIGN KEY ("question_id") REFERENCES "questions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "answer_counters" ADD CONSTRAINT "answer_counters_question_id_fkey" FOREIGN KEY ("question_id") REFERENCES "questions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "appeals" ADD CONSTRAINT "appeals_question_id_fkey" FOREIGN KEY ("question_id") REFERENCES "questions"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "appeals" ADD CONSTRAINT "appeals_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "import_batches" ADD CONSTRAINT "import_batches_import_id_fkey" FOREIGN KEY ("import_id") REFERENCES "imports"("id") ON DELETE CASCADE ON UPDATE CASCADE;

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
