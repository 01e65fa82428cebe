-- AlterTable
ALTER TABLE "players" ADD COLUMN     "recovery_hash" TEXT;

-- AlterTable
ALTER TABLE "results" ADD COLUMN     "voided_from" "standing";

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

-- CreateIndex
CREATE INDEX "appeals_player_id_idx" ON "appeals"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "appeals_question_id_text_key_player_id_key" ON "appeals"("question_id", "text_key", "player_id");

-- CreateIndex
CREATE UNIQUE INDEX "players_recovery_hash_key" ON "players"("recovery_hash");

-- CreateIndex
CREATE INDEX "results_standing_idx" ON "results"("standing");

-- AddForeignKey
ALTER TABLE "appeals" ADD CONSTRAINT "appeals_question_id_fkey" FOREIGN KEY ("question_id") REFERENCES "questions"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "appeals" ADD CONSTRAINT "appeals_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
