-- AlterTable
ALTER TABLE "imports" ADD COLUMN     "kept" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "packs" ADD COLUMN     "enabled" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "questions" ADD COLUMN     "changed_at" TIMESTAMP(3),
ADD COLUMN     "edited" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "retired" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "withdrawn" TEXT[] DEFAULT ARRAY[]::TEXT[];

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

-- AddForeignKey
ALTER TABLE "question_aliases" ADD CONSTRAINT "question_aliases_question_id_fkey" FOREIGN KEY ("question_id") REFERENCES "questions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "answer_counters" ADD CONSTRAINT "answer_counters_question_id_fkey" FOREIGN KEY ("question_id") REFERENCES "questions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
