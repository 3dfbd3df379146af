import { setTimeout } from 'node:timers/promises';
import { type Database, raw, type Sql, sql } from '@crownhead/db';
import { politely } from '../politely.js';
import type { Conduct } from './conduct.js';
import { type Evidence, evidenceIn } from './detectors.js';
import { fairPlayPart } from './part.js';
import { type NewGame, type Stretch, stretchesAround } from './stretches.js';
import { RUN_MS } from './thresholds.js';

const DUE_ROWS_AT_A_TIME = 20;
/** How long to leave a review that is under way elsewhere. */
const PAUSE_MS = 10;

/**
 * A review that is lost in a crash is due again, so it need not wait for the disk. Its statements
 * are prepared while the tables may be small, and must not go on scanning them as they grow.
 */
const BEGIN = `BEGIN; SET LOCAL synchronous_commit = off; SET LOCAL lock_timeout = 500;
  SET LOCAL enable_seqscan = off; SET LOCAL jit = off`;

type Query = <Row extends object>(statement: Sql) => Promise<Row[]>;

const between = (from: Sql, to: Sql, marginMs = 0) => {
  const margin = raw(String(marginMs));
  return sql`ended_at BETWEEN to_timestamp((${from} - ${margin}) / 1000)::timestamptz(3)
    AND to_timestamp((${to} + ${margin}) / 1000)::timestamptz(3)`;
};

const within = (marginMs?: number) =>
  sql`player_id = s."playerId" AND ${between(sql`s."from"`, sql`s."to"`, marginMs)}`;

const tableOf = (stretches: readonly Stretch[]) => sql`
  json_to_recordset(${JSON.stringify(stretches)}) AS s ("playerId" text, "from" float8, "to" float8)`;

/** A game that is not suspect matters only where it may break a run that has been found. */
const takeDue = (query: Query) =>
  query<NewGame>(sql`
    WITH taken AS (
      DELETE FROM analytics.due_reviews WHERE id = ANY(ARRAY(
        SELECT id FROM analytics.due_reviews LIMIT ${raw(String(DUE_ROWS_AT_A_TIME))}))
      RETURNING entries)
    SELECT "playerId", "endedAt"
    FROM taken, jsonb_to_recordset(entries) AS e ("playerId" text, "endedAt" float8, suspect bool)
    WHERE suspect OR EXISTS (
      SELECT FROM analytics.signal_games
      WHERE player_id = e."playerId" AND ${between(sql`e."endedAt"`, sql`e."endedAt"`, RUN_MS)})`);

async function judge(query: Query, stretches: readonly Stretch[]): Promise<Evidence[]> {
  const rows = await query<Stretch & { games: Conduct[] | null }>(sql`
    SELECT s.*, (
      SELECT json_agg(game) FROM (
        SELECT player_id AS "playerId", (extract(epoch FROM ended_at) * 1000)::bigint AS "endedAt",
          game_id AS "gameId", opponent_id AS "opponentId", variant, rated, outcome, reason, plies,
          quick, CASE WHEN timed_moves IS NOT NULL THEN json_build_object(
            'timedMoves', timed_moves, 'evenMoves', even_moves, 'medianMs', median_ms) END AS timing
        FROM analytics.conduct WHERE ${within(RUN_MS)}) game) AS games
    FROM ${tableOf(stretches)}`);
  const found: Evidence[] = [];
  await politely(rows, ({ from, to, games }) => {
    for (const evidence of evidenceIn(games ?? []))
      if (evidence.game.endedAt >= from && evidence.game.endedAt <= to) found.push(evidence);
  });
  return found;
}

async function replace(query: Query, stretches: readonly Stretch[], found: readonly Evidence[]) {
  const former = await query<{ signalId: string }>(sql`
    DELETE FROM analytics.signal_games USING ${tableOf(stretches)} WHERE ${within()}
    RETURNING signal_id AS "signalId"`);
  const ids = [...new Set([...former, ...found].map(({ signalId }) => signalId))];
  if (ids.length === 0) return;

  const rows = found.map(({ signalId, kind, game }) => ({
    signal_id: signalId,
    ended_at: new Date(game.endedAt),
    game_id: game.gameId,
    kind,
    player_id: game.playerId,
  }));
  await query(sql`
    INSERT INTO analytics.signal_games
    SELECT * FROM json_populate_recordset(NULL::analytics.signal_games, ${JSON.stringify(rows)})`);
  await query(sql`DELETE FROM analytics.signals WHERE id = ANY(${ids})`);
  await query(sql`
    INSERT INTO analytics.signals (id, kind, player_id, other_id, games, losses, first_at, last_at)
    SELECT signal_id, kind, player_id, min(opponent_id) FILTER (WHERE kind = 'boosting'),
      count(*), count(*) FILTER (WHERE outcome = 'loss'), min(ended_at), max(ended_at)
    FROM analytics.signal_games JOIN analytics.conduct USING (player_id, ended_at, game_id)
    WHERE signal_id = ANY(${ids}) GROUP BY signal_id, kind, player_id`);
}

/** One review at a time among all copies, so that none writes over a later one. */
async function reviewSome(db: Database): Promise<void> {
  const client = await db.pool.connect();
  const query: Query = (statement) => db.query(statement, client);
  try {
    await client.query(BEGIN);
    const [lock] = await query<{ held: boolean }>(
      sql`SELECT pg_try_advisory_xact_lock(hashtext('analytics.due_reviews')) AS held`,
    );
    if (lock?.held) {
      // All at once and with a time limit, so that it never deadlocks with a rebuild.
      await query(sql`LOCK TABLE ${raw(fairPlayPart.tables.join(', '))} IN ROW EXCLUSIVE MODE`);
      const stretches = stretchesAround(await takeDue(query));
      if (stretches.length > 0) await replace(query, stretches, await judge(query, stretches));
    }
    await client.query('COMMIT');
    client.release();
    if (!lock?.held) await setTimeout(PAUSE_MS);
  } catch (error) {
    client.release(true);
    throw error;
  }
}

/**
 * Brings the signals up to date with the games. Each new game has the time around it judged afresh
 * from all that is known, so the outcome does not depend on the order in which games came.
 * Gives false if some are still due after `patienceMs`.
 */
export async function review(db: Database, patienceMs = Infinity): Promise<boolean> {
  const until = performance.now() + patienceMs;
  while ((await db.query(sql`SELECT FROM analytics.due_reviews LIMIT 1`)).length > 0) {
    if (performance.now() > until) return false;
    await reviewSome(db);
  }
  return true;
}
