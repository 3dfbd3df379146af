-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "auth";

-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "bot";

-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "clock";

-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "game";

-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "log";

-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "matchmaking";

-- CreateTable
CREATE TABLE "auth"."players" (
    "id" TEXT NOT NULL,
    "nickname" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "auth"."sessions" (
    "id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "generation" INTEGER NOT NULL,
    "renewed_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "auth"."outbox" (
    "id" BIGSERIAL NOT NULL,
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "records" TEXT NOT NULL,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "bot"."games" (
    "id" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "side" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "standing" TEXT NOT NULL,

    CONSTRAINT "games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "bot"."events" (
    "game_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "events_pkey" PRIMARY KEY ("game_id","seq")
);

-- CreateTable
CREATE TABLE "bot"."partitions" (
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "epoch" INTEGER NOT NULL,
    "log_id" TEXT NOT NULL,
    "next_offset" BIGINT NOT NULL,
    "state" JSONB,

    CONSTRAINT "partitions_pkey" PRIMARY KEY ("topic","partition")
);

-- CreateTable
CREATE TABLE "bot"."outbox" (
    "id" BIGSERIAL NOT NULL,
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "records" TEXT NOT NULL,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "clock"."deadlines" (
    "game_id" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "seq" INTEGER NOT NULL,
    "due_at_ms" BIGINT NOT NULL,

    CONSTRAINT "deadlines_pkey" PRIMARY KEY ("game_id")
);

-- CreateTable
CREATE TABLE "clock"."partitions" (
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "epoch" INTEGER NOT NULL,
    "log_id" TEXT NOT NULL,
    "next_offset" BIGINT NOT NULL,
    "state" JSONB,

    CONSTRAINT "partitions_pkey" PRIMARY KEY ("topic","partition")
);

-- CreateTable
CREATE TABLE "clock"."outbox" (
    "id" BIGSERIAL NOT NULL,
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "records" TEXT NOT NULL,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "clock"."ended_games" (
    "game_id" TEXT NOT NULL,

    CONSTRAINT "ended_games_pkey" PRIMARY KEY ("game_id")
);

-- CreateTable
CREATE TABLE "game"."events" (
    "game_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "events_pkey" PRIMARY KEY ("game_id","seq")
);

-- CreateTable
CREATE TABLE "game"."live_games" (
    "id" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "timed" BOOLEAN NOT NULL,

    CONSTRAINT "live_games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "game"."signatures" (
    "game_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "key_id" TEXT NOT NULL,
    "signature" TEXT NOT NULL,

    CONSTRAINT "signatures_pkey" PRIMARY KEY ("game_id","seq")
);

-- CreateTable
CREATE TABLE "game"."signing_keys" (
    "id" TEXT NOT NULL,
    "jwk" JSONB NOT NULL,

    CONSTRAINT "signing_keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "game"."partitions" (
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "epoch" INTEGER NOT NULL,
    "log_id" TEXT NOT NULL,
    "next_offset" BIGINT NOT NULL,
    "state" JSONB,

    CONSTRAINT "partitions_pkey" PRIMARY KEY ("topic","partition")
);

-- CreateTable
CREATE TABLE "game"."outbox" (
    "id" BIGSERIAL NOT NULL,
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "records" TEXT NOT NULL,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "log"."identity" (
    "id" TEXT NOT NULL,

    CONSTRAINT "identity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "log"."partitions" (
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "end_offset" BIGINT NOT NULL,

    CONSTRAINT "partitions_pkey" PRIMARY KEY ("topic","partition")
);

-- CreateTable
CREATE TABLE "log"."chunks" (
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "end_offset" BIGINT NOT NULL,
    "size" INTEGER NOT NULL,
    "records" TEXT NOT NULL,
    "stored_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "chunks_pkey" PRIMARY KEY ("topic","partition","end_offset")
);

-- CreateTable
CREATE TABLE "matchmaking"."invites" (
    "code" TEXT NOT NULL,
    "host_id" TEXT NOT NULL,
    "idempotency_key" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "time_control" JSONB NOT NULL,
    "options" JSONB NOT NULL,
    "side" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "taker_id" TEXT,
    "game_id" TEXT,

    CONSTRAINT "invites_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "matchmaking"."computer_games" (
    "player_id" TEXT NOT NULL,
    "idempotency_key" TEXT NOT NULL,
    "terms" JSONB NOT NULL,
    "game_id" TEXT NOT NULL,

    CONSTRAINT "computer_games_pkey" PRIMARY KEY ("player_id","idempotency_key")
);

-- CreateTable
CREATE TABLE "matchmaking"."started_games" (
    "id" TEXT NOT NULL,

    CONSTRAINT "started_games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "matchmaking"."partitions" (
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "epoch" INTEGER NOT NULL,
    "log_id" TEXT NOT NULL,
    "next_offset" BIGINT NOT NULL,
    "state" JSONB,

    CONSTRAINT "partitions_pkey" PRIMARY KEY ("topic","partition")
);

-- CreateTable
CREATE TABLE "matchmaking"."outbox" (
    "id" BIGSERIAL NOT NULL,
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "records" TEXT NOT NULL,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "sessions_player_id_idx" ON "auth"."sessions"("player_id");

-- CreateIndex
CREATE INDEX "games_partition_standing_idx" ON "bot"."games"("partition", "standing");

-- CreateIndex
CREATE INDEX "deadlines_partition_idx" ON "clock"."deadlines"("partition");

-- CreateIndex
CREATE INDEX "live_games_partition_timed_idx" ON "game"."live_games"("partition", "timed");

-- CreateIndex
CREATE UNIQUE INDEX "invites_game_id_key" ON "matchmaking"."invites"("game_id");

-- CreateIndex
CREATE UNIQUE INDEX "invites_host_id_idempotency_key_key" ON "matchmaking"."invites"("host_id", "idempotency_key");

-- AddForeignKey
ALTER TABLE "auth"."sessions" ADD CONSTRAINT "sessions_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "auth"."players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
-- What follows cannot be said in a Prisma schema.

-- Ids are compared as bytes, which is several times quicker than by a language's rules.
ALTER TABLE "game"."events" ALTER COLUMN "game_id" TYPE TEXT COLLATE "C";

-- Records are written once and read at once, so compressing them would cost more than it saves.
ALTER TABLE "game"."outbox" ALTER COLUMN "records" SET STORAGE EXTERNAL;
ALTER TABLE "log"."chunks" ALTER COLUMN "records" SET STORAGE EXTERNAL;

CREATE FUNCTION "log".take_offsets() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "log"."partitions" p SET end_offset = p.end_offset + NEW.size
  WHERE (p.topic, p.partition) = (NEW.topic, NEW.partition)
  RETURNING p.end_offset INTO NEW.end_offset;
  IF NOT FOUND THEN
    RAISE EXCEPTION '% has no partition %', NEW.topic, NEW.partition;
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER take_offsets BEFORE INSERT ON "log"."chunks"
  FOR EACH ROW EXECUTE FUNCTION "log".take_offsets();

-- Fails the statement that calls it, and with it the whole commit of a former owner.
CREATE FUNCTION public.require_ownership(owned boolean) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF NOT owned THEN
    RAISE EXCEPTION 'another process has taken a partition of this commit';
  END IF;
END $$;

CREATE FUNCTION "game".refuse_rewriting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'the journal is append-only';
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "game"."events"
  FOR EACH STATEMENT EXECUTE FUNCTION "game".refuse_rewriting();
