-- CreateTable
CREATE TABLE "assignments" (
    "id" UUID NOT NULL,
    "league_id" UUID NOT NULL,
    "contest_id" TEXT NOT NULL,
    "set_id" TEXT NOT NULL,
    "key" TEXT,
    "name" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "bytes" INTEGER NOT NULL,
    "credits" TEXT[],
    "opens_at" TIMESTAMP(3),
    "due_at" TIMESTAMP(3),
    "max_attempts" INTEGER,
    "counts_best" BOOLEAN NOT NULL DEFAULT false,
    "holds_answers" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "assignments_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "attempts" (
    "id" UUID NOT NULL,
    "assignment_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "session_id" UUID,
    "answers" JSON NOT NULL,
    "answered" INTEGER NOT NULL DEFAULT 0,
    "right" INTEGER NOT NULL DEFAULT 0,
    "started_at" TIMESTAMP(3) NOT NULL,
    "finished_at" TIMESTAMP(3),

    CONSTRAINT "attempts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "mark_appeals" (
    "id" SERIAL NOT NULL,
    "assignment_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "question_id" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "dismissed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "mark_appeals_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "assignments_contest_id_key" ON "assignments"("contest_id");

-- CreateIndex
CREATE INDEX "assignments_set_id_idx" ON "assignments"("set_id");

-- CreateIndex
CREATE UNIQUE INDEX "assignments_league_id_key_key" ON "assignments"("league_id", "key");

-- CreateIndex
CREATE UNIQUE INDEX "attempts_session_id_key" ON "attempts"("session_id");

-- CreateIndex
CREATE INDEX "attempts_assignment_id_idx" ON "attempts"("assignment_id");

-- CreateIndex
CREATE INDEX "attempts_player_id_idx" ON "attempts"("player_id");

-- CreateIndex
CREATE INDEX "mark_appeals_assignment_id_idx" ON "mark_appeals"("assignment_id");

-- CreateIndex
CREATE INDEX "mark_appeals_player_id_idx" ON "mark_appeals"("player_id");

-- AddForeignKey
ALTER TABLE "assignments" ADD CONSTRAINT "assignments_league_id_fkey" FOREIGN KEY ("league_id") REFERENCES "leagues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "assignments" ADD CONSTRAINT "assignments_contest_id_fkey" FOREIGN KEY ("contest_id") REFERENCES "contests"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_assignment_id_fkey" FOREIGN KEY ("assignment_id") REFERENCES "assignments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mark_appeals" ADD CONSTRAINT "mark_appeals_assignment_id_fkey" FOREIGN KEY ("assignment_id") REFERENCES "assignments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mark_appeals" ADD CONSTRAINT "mark_appeals_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
