import { type Sql, sql } from '@crownhead/db';
import type { Part } from '../../projections/projection.js';
import { politely } from '../politely.js';
import { type Conduct, conductIn } from './conduct.js';
import { isSuspect } from './detectors.js';

const ENTRIES_TO_A_ROW = 200;

function addConduct(all: readonly Conduct[]): Sql {
  const rows = all.map(({ timing, ...conduct }) => Object.assign(conduct, timing));
  return sql`
    INSERT INTO analytics.conduct (player_id, ended_at, game_id, opponent_id, variant, rated,
      outcome, reason, plies, quick, timed_moves, even_moves, median_ms)
    SELECT "playerId", to_timestamp("endedAt" / 1000), "gameId", "opponentId", variant, rated,
      outcome, reason, plies, quick, "timedMoves", "evenMoves", "medianMs"
    FROM json_to_recordset(${JSON.stringify(rows)}) AS c (
      "playerId" text, "endedAt" float8, "gameId" text, "opponentId" text, variant text, rated bool,
      outcome text, reason text, plies int, quick bool,
      "timedMoves" int, "evenMoves" int, "medianMs" int)`;
}

function askForReview(all: readonly Conduct[]): Sql {
  const rows: { id: string; entries: object[] }[] = [];
  for (const [index, conduct] of all.entries()) {
    const { gameId, playerId, endedAt } = conduct;
    if (index % ENTRIES_TO_A_ROW === 0) rows.push({ id: `${gameId} ${playerId}`, entries: [] });
    rows.at(-1)?.entries.push({ playerId, endedAt, suspect: isSuspect(conduct) });
  }
  return sql`
    INSERT INTO analytics.due_reviews (id, entries)
    SELECT * FROM json_to_recordset(${JSON.stringify(rows)}) AS due (id text, entries jsonb)`;
}

/**
 * Only adds rows, so commits never wait for each other: a player's games are in many partitions, and
 * `review` brings them together afterwards. A void changes nothing here, since the game was still
 * played that way, and the admin who voids it must not lose the case.
 */
export const fairPlayPart: Part = {
  tables: [
    'analytics.conduct',
    'analytics.due_reviews',
    'analytics.signals',
    'analytics.signal_games',
  ],

  async writes(_db, { finished }) {
    const all: Conduct[] = [];
    await politely(finished, (game) => all.push(...conductIn(game)));
    return all.length > 0 ? [addConduct(all), askForReview(all)] : [];
  },
};
