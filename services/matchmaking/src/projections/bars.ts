import type { AuthEvent } from '@crownhead/contracts';
import { type Sql, sql } from '@crownhead/db';

export const bars = ({ type }: AuthEvent): boolean =>
  type === 'PlayerBanned' || type === 'PlayerErased';

/** Keeps who is banned or erased. */
export function barWrites(events: readonly AuthEvent[]): Sql[] {
  const rows = events
    .filter((event) => bars(event) || event.type === 'PlayerUnbanned')
    .map((event) => ({ player_id: event.playerId, seq: event.seq, barred: bars(event) }));
  if (rows.length === 0) return [];
  return [
    sql`
      INSERT INTO matchmaking.bars AS known
      SELECT DISTINCT ON (player_id) *
      FROM json_populate_recordset(NULL::matchmaking.bars, ${JSON.stringify(rows)})
      ORDER BY player_id, seq DESC
      ON CONFLICT (player_id) DO UPDATE SET seq = excluded.seq, barred = excluded.barred
      WHERE excluded.seq > known.seq`,
  ];
}
