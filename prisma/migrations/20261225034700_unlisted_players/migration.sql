-- AlterTable
ALTER TABLE "players" ADD COLUMN     "unlisted" BOOLEAN NOT NULL DEFAULT false;
