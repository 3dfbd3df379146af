import { causeOfRating, type RatingEvent } from '@crownhead/contracts';
import { type Database, sql } from '@crownhead/db';
import type { Telling } from './newsroom.js';

/**
 * The news of those entries that are beyond the ratings kept here, to commit along with them. The
 * topic has one partition, and each ledger's entries in order, so any other entry is a repeat.
 */
export async function newsOfRatings(
  db: Database,
  events: readonly RatingEvent[],
): Promise<Telling[]> {
  const playerIds = events.flatMap(({ entries }) => entries.map(({ playerId }) => playerId));
  const known = await db.query<{ ledger: string; seq: number }>(sql`
    SELECT player_id || ' ' || variant AS ledger, seq FROM matchmaking.ratings
    WHERE player_id = ANY(${playerIds})`);
  const lastSeqs = new Map(known.map(({ ledger, seq }) => [ledger, seq]));
  return events.flatMap(({ gameId, type, variant, entries }) =>
    entries.flatMap(({ playerId, seq, before, after }): Telling[] => {
      const ledger = `${playerId} ${variant}`;
      if (seq <= (lastSeqs.get(ledger) ?? 0)) return [];
      lastSeqs.set(ledger, seq);
      const cause = causeOfRating(type);
      return [{ playerId, item: { type: 'RatingChanged', gameId, variant, before, after, cause } }];
    }),
  );
}
