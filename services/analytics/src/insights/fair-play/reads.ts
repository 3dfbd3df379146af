import { EVIDENCE_SHOWN, type Signal, type SignalKind } from '@crownhead/contracts';
import { type Database, raw, type Sql, sql } from '@crownhead/db';
import { FEEDING_SHARE } from './thresholds.js';

interface Row extends Pick<Signal, 'id' | 'status' | 'games' | 'evidence' | 'dismissal'> {
  readonly kind: SignalKind;
  readonly playerId: string;
  readonly otherId: string | null;
  /** Those of `playerId`. */
  readonly losses: number;
  readonly firstAt: Date;
  readonly lastAt: Date;
}

const isoText = (column: string) =>
  raw(`to_char(${column} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`);

/** A dismissal's `detail` is the end of the last game that the admin judged. */
export const STATUS = sql`
  CASE WHEN d.detail::timestamptz >= s.last_at THEN 'dismissed' ELSE 'open' END`;

const EVIDENCE = sql`
  SELECT json_agg(json_build_object(
    'gameId', c.game_id, 'variant', c.variant, 'endedAt', ${isoText('c.ended_at')}, 'rated', c.rated,
    'voided', coalesce((SELECT status = 'voided' FROM analytics.games WHERE id = c.game_id), false),
    'winnerId', CASE outcome WHEN 'win' THEN c.player_id WHEN 'loss' THEN opponent_id END,
    'loserId', CASE outcome WHEN 'loss' THEN c.player_id WHEN 'win' THEN opponent_id END,
    'reason', c.reason, 'plies', c.plies,
    'timing', CASE WHEN page.kind = 'even_timing' THEN json_build_object(
      'timedMoves', timed_moves, 'medianMs', median_ms, 'evenMoves', even_moves) END
  ) ORDER BY c.ended_at DESC, c.game_id DESC)
  FROM (
    SELECT player_id, ended_at, game_id FROM analytics.signal_games WHERE signal_id = page.id
    ORDER BY ended_at DESC, game_id DESC LIMIT ${raw(String(EVIDENCE_SHOWN))}) shown
  JOIN analytics.conduct c USING (player_id, ended_at, game_id)`;

function signalOf({ playerId, otherId, losses, firstAt, lastAt, ...row }: Row): Signal {
  const wins = row.games - losses;
  const ids = otherId === null ? [playerId] : [playerId, otherId];
  const isOneWay = Math.max(wins, losses) / row.games >= FEEDING_SHARE;
  return {
    ...row,
    pattern: otherId === null ? null : isOneWay ? 'feeding' : 'trading',
    players: (losses > wins ? ids.reverse() : ids).map((id) => ({ id, nickname: null })),
    firstAt: firstAt.toISOString(),
    lastAt: lastAt.toISOString(),
  };
}

/** The latest first. `condition` may use the signal `s` and its `STATUS`. */
export async function readSignals(db: Database, condition: Sql, limit = 1): Promise<Signal[]> {
  const rows = await db.query<Row>(sql`
    SELECT *, (${EVIDENCE}) AS evidence FROM (
      SELECT s.id, kind, ${STATUS} AS status, player_id AS "playerId", other_id AS "otherId", games,
        losses, first_at AS "firstAt", last_at AS "lastAt",
        CASE WHEN d.at IS NOT NULL THEN json_build_object(
          'actor', d.actor, 'at', ${isoText('d.at')}, 'through', d.detail) END AS dismissal
      FROM analytics.signals s LEFT JOIN LATERAL (
        SELECT actor, at, detail FROM analytics.admin_actions
        WHERE subject = s.id AND type = 'SignalDismissed'
        ORDER BY detail COLLATE "C" DESC, at, id LIMIT 1) d ON true
      WHERE ${condition} ORDER BY last_at DESC, s.id DESC LIMIT ${limit}) page
    ORDER BY "lastAt" DESC, id DESC`);
  return rows.map(signalOf);
}
