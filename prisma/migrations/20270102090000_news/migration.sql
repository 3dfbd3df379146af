-- AlterTable
ALTER TABLE "matchmaking"."computer_games" ADD COLUMN     "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- AlterTable
ALTER TABLE "matchmaking"."queue" ADD COLUMN     "player_id" TEXT NOT NULL;

-- AlterTable
ALTER TABLE "matchmaking"."rematches" DROP COLUMN "offer_key",
ADD COLUMN     "keys" TEXT[],
ADD COLUMN     "next_id" TEXT NOT NULL,
ADD COLUMN     "offered_to" TEXT NOT NULL,
ADD COLUMN     "withdrawn" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "matchmaking"."news" (
    "player_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "item" JSONB NOT NULL,

    CONSTRAINT "news_pkey" PRIMARY KEY ("player_id","seq")
);

-- CreateTable
CREATE TABLE "matchmaking"."news_counters" (
    "player_id" TEXT NOT NULL,
    "last_seq" INTEGER NOT NULL,
    "erased" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "news_counters_pkey" PRIMARY KEY ("player_id")
);

-- CreateIndex
CREATE INDEX "news_at_idx" ON "matchmaking"."news"("at");

-- CreateIndex
CREATE INDEX "aborts_at_idx" ON "matchmaking"."aborts"("at");

-- CreateIndex
CREATE INDEX "computer_games_created_at_idx" ON "matchmaking"."computer_games"("created_at");

-- CreateIndex
CREATE INDEX "invites_expires_at_idx" ON "matchmaking"."invites"("expires_at");

-- CreateIndex
CREATE UNIQUE INDEX "queue_player_id_key" ON "matchmaking"."queue"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "rematches_next_id_key" ON "matchmaking"."rematches"("next_id");

-- CreateIndex
CREATE INDEX "rematches_accepted_expires_at_idx" ON "matchmaking"."rematches"("accepted", "expires_at");

-- CreateIndex
CREATE INDEX "ticket_requests_ticket_id_idx" ON "matchmaking"."ticket_requests"("ticket_id");

-- CreateIndex
CREATE INDEX "tickets_game_id_idx" ON "matchmaking"."tickets"("game_id");

-- CreateIndex
CREATE INDEX "tickets_created_at_idx" ON "matchmaking"."tickets"("created_at");

-- AddForeignKey
ALTER TABLE "matchmaking"."ticket_requests" ADD CONSTRAINT "ticket_requests_ticket_id_fkey" FOREIGN KEY ("ticket_id") REFERENCES "matchmaking"."tickets"("id") ON DELETE CASCADE ON UPDATE CASCADE;
