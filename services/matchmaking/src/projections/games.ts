import type { LifecycleRecord } from '@crownhead/contracts';
import { type Sql, sql } from '@crownhead/db';
import { aborterIn } from '../aborts/penalty.js';

/** Keeps which games have started and ended, and who aborted them. */
export function gameWrites(records: LifecycleRecord[]): Sql[] {
  const ids = records.map(({ gameId }) => gameId);
  const endings = records.map(({ type }) => type !== 'GameStarted');
  const aborts = records.flatMap((record) => {
    const playerId = aborterIn(record);
    return playerId ? [{ game_id: record.gameId, player_id: playerId, at: record.at }] : [];
  });
  return [
    sql`
      INSERT INTO matchmaking.started_games (id, ended)
      SELECT id, bool_or(ended) FROM unnest(${ids}::text[], ${endings}::bool[]) AS read (id, ended)
      GROUP BY id
      ON CONFLICT (id) DO UPDATE SET ended = true WHERE excluded.ended`,
    sql`
      INSERT INTO matchmaking.aborts
      SELECT * FROM json_populate_recordset(NULL::matchmaking.aborts, ${JSON.stringify(aborts)})
      ON CONFLICT DO NOTHING`,
  ];
}
