import type { RatingEvent } from '@crownhead/contracts';
import { type Sql, sql } from '@crownhead/db';

/** Keeps each player's latest rating in each variant. */
export function ratingWrites(events: RatingEvent[]): Sql[] {
  const rows = events.flatMap(({ variant, entries }) =>
    entries.map(({ playerId, seq, after }) => ({
      player_id: playerId,
      variant,
      seq,
      rating: after,
    })),
  );
  return [
    sql`
      INSERT INTO matchmaking.ratings AS known
      SELECT DISTINCT ON (player_id, variant) *
      FROM json_populate_recordset(NULL::matchmaking.ratings, ${JSON.stringify(rows)})
      ORDER BY player_id, variant, seq DESC
      ON CONFLICT (player_id, variant) DO UPDATE SET seq = excluded.seq, rating = excluded.rating
      WHERE excluded.seq > known.seq`,
  ];
}
