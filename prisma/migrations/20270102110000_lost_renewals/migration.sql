-- AlterTable
ALTER TABLE "auth"."sessions" ADD COLUMN     "traded" INTEGER;
