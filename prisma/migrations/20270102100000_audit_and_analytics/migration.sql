-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "analytics";

-- AlterTable
ALTER TABLE "rating"."players" ADD COLUMN     "auth_seq" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "banned" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "analytics"."opening_moves" (
    "position" BIGINT NOT NULL,
    "move" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "computer" BOOLEAN NOT NULL,
    "voided" BOOLEAN NOT NULL,
    "first_wins" INTEGER NOT NULL,
    "draws" INTEGER NOT NULL,
    "second_wins" INTEGER NOT NULL,

    CONSTRAINT "opening_moves_pkey" PRIMARY KEY ("position","move","mode","computer","voided")
);

-- CreateTable
CREATE TABLE "analytics"."conduct" (
    "player_id" TEXT NOT NULL,
    "ended_at" TIMESTAMPTZ(3) NOT NULL,
    "game_id" TEXT NOT NULL,
    "opponent_id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "outcome" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "plies" INTEGER NOT NULL,
    "quick" BOOLEAN NOT NULL,
    "timed_moves" INTEGER,
    "even_moves" INTEGER,
    "median_ms" INTEGER,

    CONSTRAINT "conduct_pkey" PRIMARY KEY ("player_id","ended_at","game_id")
);

-- CreateTable
CREATE TABLE "analytics"."due_reviews" (
    "id" TEXT NOT NULL,
    "entries" JSONB NOT NULL,

    CONSTRAINT "due_reviews_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "analytics"."signals" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "other_id" TEXT,
    "games" INTEGER NOT NULL,
    "losses" INTEGER NOT NULL,
    "first_at" TIMESTAMPTZ(3) NOT NULL,
    "last_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "signals_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "analytics"."signal_games" (
    "signal_id" TEXT NOT NULL,
    "ended_at" TIMESTAMPTZ(3) NOT NULL,
    "game_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,

    CONSTRAINT "signal_games_pkey" PRIMARY KEY ("signal_id","ended_at","game_id")
);

-- CreateTable
CREATE TABLE "analytics"."admin_actions" (
    "id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actor" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "detail" TEXT,

    CONSTRAINT "admin_actions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "analytics"."partitions" (
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "epoch" INTEGER NOT NULL,
    "log_id" TEXT NOT NULL,
    "next_offset" BIGINT NOT NULL,
    "state" JSONB,

    CONSTRAINT "partitions_pkey" PRIMARY KEY ("topic","partition")
);

-- CreateTable
CREATE TABLE "analytics"."outbox" (
    "id" BIGSERIAL NOT NULL,
    "topic" TEXT NOT NULL,
    "partition" INTEGER NOT NULL,
    "records" TEXT NOT NULL,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "analytics"."games" (
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "computer" BOOLEAN NOT NULL,
    "status" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "first_id" TEXT NOT NULL,
    "second_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "winner" TEXT,
    "reason" TEXT,
    "plies" INTEGER,
    "duration_ms" BIGINT,
    "first_spent_ms" BIGINT,
    "second_spent_ms" BIGINT,
    "opening_ms" BIGINT,
    "middle_ms" BIGINT,
    "clock" TEXT NOT NULL,
    "main_ms" INTEGER,
    "periods" INTEGER,
    "period_ms" INTEGER,
    "increment_ms" INTEGER,
    "first_computer" TEXT,
    "second_computer" TEXT,
    "seq" INTEGER NOT NULL,
    "changed_at" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),
    "voided_at" TIMESTAMPTZ(3),
    "void_reason" TEXT,
    "options" JSONB NOT NULL,

    CONSTRAINT "games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "analytics"."game_moves" (
    "game_id" TEXT NOT NULL,
    "end_seq" INTEGER NOT NULL,
    "moves" TEXT[],
    "spent_ms" INTEGER[],
    "repeated_plies" INTEGER[],

    CONSTRAINT "game_moves_pkey" PRIMARY KEY ("game_id")
);

-- CreateTable
CREATE TABLE "analytics"."game_ratings" (
    "first_before" INTEGER NOT NULL,
    "second_before" INTEGER NOT NULL,
    "first_after" INTEGER NOT NULL,
    "second_after" INTEGER NOT NULL,
    "game_id" TEXT NOT NULL,

    CONSTRAINT "game_ratings_pkey" PRIMARY KEY ("game_id")
);

-- CreateTable
CREATE TABLE "analytics"."ratings" (
    "rating" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,
    "seq" INTEGER NOT NULL,
    "variant" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,

    CONSTRAINT "ratings_pkey" PRIMARY KEY ("variant","player_id")
);

-- CreateTable
CREATE TABLE "analytics"."waits" (
    "ended_at" TIMESTAMPTZ(3) NOT NULL,
    "waited_ms" BIGINT NOT NULL,
    "outcome" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "ticket_id" TEXT NOT NULL,

    CONSTRAINT "waits_pkey" PRIMARY KEY ("ticket_id")
);

-- CreateTable
CREATE TABLE "auth"."name_keys" (
    "key" BYTEA NOT NULL,
    "player_id" TEXT NOT NULL,

    CONSTRAINT "name_keys_pkey" PRIMARY KEY ("key","player_id")
);

-- CreateTable
CREATE TABLE "auth"."bans" (
    "player_id" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "banned_at" TIMESTAMPTZ(3) NOT NULL,
    "identity_hash" TEXT,

    CONSTRAINT "bans_pkey" PRIMARY KEY ("player_id")
);

-- CreateTable
CREATE TABLE "auth"."ban_requests" (
    "id" TEXT NOT NULL,

    CONSTRAINT "ban_requests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "auth"."notes" (
    "id" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "text" TEXT,
    "author" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "notes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "game"."verifications" (
    "id" TEXT NOT NULL,
    "game_id" TEXT,
    "scope" JSONB NOT NULL,
    "status" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "lease_until" TIMESTAMPTZ(3),
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "games" INTEGER NOT NULL DEFAULT 0,
    "events" BIGINT NOT NULL DEFAULT 0,
    "faults" INTEGER NOT NULL DEFAULT 0,
    "failure" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "verifications_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "game"."verification_faults" (
    "verification_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "game_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "message" TEXT NOT NULL,

    CONSTRAINT "verification_faults_pkey" PRIMARY KEY ("verification_id","number")
);

-- CreateTable
CREATE TABLE "game"."incidents" (
    "game_id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "side" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "ply" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,
    "last_at" TIMESTAMPTZ(3) NOT NULL,
    "after_end" BOOLEAN NOT NULL,

    CONSTRAINT "incidents_pkey" PRIMARY KEY ("game_id","at","side","kind","code","ply")
);

-- CreateTable
CREATE TABLE "matchmaking"."bars" (
    "player_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "barred" BOOLEAN NOT NULL,

    CONSTRAINT "bars_pkey" PRIMARY KEY ("player_id")
);

-- CreateIndex
CREATE INDEX "signals_last_at_id_idx" ON "analytics"."signals"("last_at", "id");

-- CreateIndex
CREATE INDEX "signals_player_id_idx" ON "analytics"."signals"("player_id");

-- CreateIndex
CREATE INDEX "signals_other_id_idx" ON "analytics"."signals"("other_id");

-- CreateIndex
CREATE INDEX "signal_games_game_id_kind_idx" ON "analytics"."signal_games"("game_id", "kind");

-- CreateIndex
CREATE INDEX "signal_games_player_id_ended_at_idx" ON "analytics"."signal_games"("player_id", "ended_at");

-- CreateIndex
CREATE INDEX "admin_actions_at_id_idx" ON "analytics"."admin_actions"("at", "id");

-- CreateIndex
CREATE INDEX "admin_actions_actor_at_id_idx" ON "analytics"."admin_actions"("actor", "at", "id");

-- CreateIndex
CREATE INDEX "admin_actions_subject_at_id_idx" ON "analytics"."admin_actions"("subject", "at", "id");

-- CreateIndex
CREATE INDEX "admin_actions_type_at_id_idx" ON "analytics"."admin_actions"("type", "at", "id");

-- CreateIndex
CREATE INDEX "games_started_at_id_idx" ON "analytics"."games"("started_at", "id");

-- CreateIndex
CREATE INDEX "games_changed_at_id_idx" ON "analytics"."games"("changed_at", "id");

-- CreateIndex
CREATE INDEX "games_first_id_started_at_idx" ON "analytics"."games"("first_id", "started_at");

-- CreateIndex
CREATE INDEX "games_second_id_started_at_idx" ON "analytics"."games"("second_id", "started_at");

-- CreateIndex
CREATE INDEX "games_status_idx" ON "analytics"."games"("status");

-- CreateIndex
CREATE INDEX "waits_ended_at_idx" ON "analytics"."waits"("ended_at");

-- CreateIndex
CREATE INDEX "name_keys_player_id_idx" ON "auth"."name_keys"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "bans_identity_hash_key" ON "auth"."bans"("identity_hash");

-- CreateIndex
CREATE INDEX "bans_banned_at_player_id_idx" ON "auth"."bans"("banned_at", "player_id");

-- CreateIndex
CREATE INDEX "notes_subject_created_at_id_idx" ON "auth"."notes"("subject", "created_at", "id");

-- CreateIndex
CREATE INDEX "verifications_finished_at_idx" ON "game"."verifications"("finished_at");

-- CreateIndex
CREATE INDEX "incidents_at_idx" ON "game"."incidents"("at");

-- AddForeignKey
ALTER TABLE "auth"."name_keys" ADD CONSTRAINT "name_keys_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "auth"."players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "auth"."bans" ADD CONSTRAINT "bans_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "auth"."players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "game"."verification_faults" ADD CONSTRAINT "verification_faults_verification_id_fkey" FOREIGN KEY ("verification_id") REFERENCES "game"."verifications"("id") ON DELETE CASCADE ON UPDATE CASCADE;
