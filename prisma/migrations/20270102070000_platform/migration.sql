-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "rating";

-- AlterTable
ALTER TABLE "auth"."players" ADD COLUMN     "erased_at" TIMESTAMPTZ(3),
ADD COLUMN     "issuer" TEXT,
ADD COLUMN     "roles" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "seq" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "subject" TEXT;

-- AlterTable
ALTER TABLE "matchmaking"."invites" ADD COLUMN     "cancelled" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "matchmaking"."started_games" ADD COLUMN     "ended" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "auth"."api_keys" (
    "id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "revoked" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "api_keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "auth"."notices" (
    "subject" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "ended" BOOLEAN NOT NULL,
    "min_seq" INTEGER NOT NULL,
    "posted_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "notices_pkey" PRIMARY KEY ("subject")
);

-- CreateTable
CREATE TABLE "auth"."code_exchanges" (
    "session_id" TEXT NOT NULL,
    "started_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "code_exchanges_pkey" PRIMARY KEY ("session_id")
);

-- CreateTable
CREATE TABLE "game"."summaries" (
    "id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "first_id" TEXT NOT NULL,
    "second_id" TEXT NOT NULL,
    "created_at_ms" BIGINT NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "on_show" BOOLEAN NOT NULL,
    "summary" JSONB NOT NULL,

    CONSTRAINT "summaries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "matchmaking"."tickets" (
    "id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "variant" TEXT NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "time_control" JSONB NOT NULL,
    "rating" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "status" TEXT NOT NULL DEFAULT 'waiting',
    "game_id" TEXT,
    "opponent_id" TEXT,
    "told" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "tickets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "matchmaking"."ticket_requests" (
    "player_id" TEXT NOT NULL,
    "idempotency_key" TEXT NOT NULL,
    "ticket_id" TEXT NOT NULL,

    CONSTRAINT "ticket_requests_pkey" PRIMARY KEY ("player_id","idempotency_key")
);

-- CreateTable
CREATE TABLE "matchmaking"."queue" (
    "ticket_id" TEXT NOT NULL,
    "pool" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "since" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "avoid_id" TEXT,
    "seen_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "due_at" TIMESTAMPTZ(6) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "queue_pkey" PRIMARY KEY ("ticket_id")
);

-- CreateTable
CREATE TABLE "matchmaking"."rematches" (
    "game_id" TEXT NOT NULL,
    "offered_by" TEXT NOT NULL,
    "offer_key" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "accepted" BOOLEAN NOT NULL,

    CONSTRAINT "rematches_pkey" PRIMARY KEY ("game_id")
);

-- CreateTable
CREATE TABLE "matchmaking"."aborts" (
    "game_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "aborts_pkey" PRIMARY KEY ("game_id")
);

-- CreateTable
CREATE TABLE "matchmaking"."ratings" (
    "player_id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "rating" INTEGER NOT NULL,

    CONSTRAINT "ratings_pkey" PRIMARY KEY ("player_id","variant")
);

-- CreateTable
CREATE TABLE "rating"."ledger" (
    "player_id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "before" INTEGER NOT NULL,
    "after" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,
    "cause" TEXT NOT NULL,
    "game_id" TEXT NOT NULL,
    "game_seq" INTEGER NOT NULL,
    "side" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ledger_pkey" PRIMARY KEY ("player_id","variant","seq")
);

-- CreateTable
CREATE TABLE "rating"."ratings" (
    "player_id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,
    "seq" INTEGER NOT NULL,
    "listed" BOOLEAN NOT NULL,

    CONSTRAINT "ratings_pkey" PRIMARY KEY ("player_id","variant")
);

-- CreateTable
CREATE TABLE "rating"."tallies" (
    "variant" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "players" INTEGER NOT NULL,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("variant","rating")
);

-- CreateTable
CREATE TABLE "rating"."players" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "erased" BOOLEAN NOT NULL,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "rating"."partitions" (
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "epoch" INTEGER NOT NULL,
    "log_id" TEXT NOT NULL,
    "next_offset" BIGINT NOT NULL,
    "state" JSONB,

    CONSTRAINT "partitions_pkey" PRIMARY KEY ("topic","partition")
);

-- CreateTable
CREATE TABLE "rating"."outbox" (
    "id" BIGSERIAL NOT NULL,
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "records" TEXT NOT NULL,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "api_keys_player_id_revoked_idx" ON "auth"."api_keys"("player_id", "revoked");

-- CreateIndex
CREATE UNIQUE INDEX "notices_position_key" ON "auth"."notices"("position");

-- CreateIndex
CREATE INDEX "notices_posted_at_idx" ON "auth"."notices"("posted_at");

-- CreateIndex
CREATE INDEX "summaries_first_id_created_at_ms_id_idx" ON "game"."summaries"("first_id", "created_at_ms", "id");

-- CreateIndex
CREATE INDEX "summaries_second_id_created_at_ms_id_idx" ON "game"."summaries"("second_id", "created_at_ms", "id");

-- CreateIndex
CREATE INDEX "summaries_on_show_created_at_ms_id_idx" ON "game"."summaries"("on_show", "created_at_ms", "id");

-- CreateIndex
CREATE UNIQUE INDEX "tickets_player_id_number_key" ON "matchmaking"."tickets"("player_id", "number");

-- CreateIndex
CREATE INDEX "queue_pool_rating_since_idx" ON "matchmaking"."queue"("pool", "rating", "since");

-- CreateIndex
CREATE INDEX "queue_due_at_idx" ON "matchmaking"."queue"("due_at");

-- CreateIndex
CREATE INDEX "rematches_offered_by_idx" ON "matchmaking"."rematches"("offered_by");

-- CreateIndex
CREATE INDEX "aborts_player_id_at_idx" ON "matchmaking"."aborts"("player_id", "at");

-- CreateIndex
CREATE UNIQUE INDEX "ledger_game_id_game_seq_side_key" ON "rating"."ledger"("game_id", "game_seq", "side");

-- CreateIndex
CREATE INDEX "ratings_variant_listed_rating_player_id_idx" ON "rating"."ratings"("variant", "listed", "rating", "player_id");

-- CreateIndex
CREATE INDEX "players_roles_idx" ON "auth"."players" USING GIN ("roles");

-- CreateIndex
CREATE UNIQUE INDEX "players_issuer_subject_key" ON "auth"."players"("issuer", "subject");

-- AddForeignKey
ALTER TABLE "auth"."api_keys" ADD CONSTRAINT "api_keys_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "auth"."players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
