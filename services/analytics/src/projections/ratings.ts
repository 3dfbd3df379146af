import { type RatingEvent, ratingEvent } from '@crownhead/contracts';
import { sql } from '@crownhead/db';
import { insertInto, type Projection } from './projection.js';

const gameRow = ({ gameId, entries: [first, second] }: RatingEvent) => ({
  game_id: gameId,
  ...{ first_before: first.before, first_after: first.after },
  ...{ second_before: second.before, second_after: second.after },
});

function latestBalances(events: readonly RatingEvent[]): object[] {
  const latest = new Map<string, { seq: number }>();
  for (const { variant, entries } of events)
    for (const { playerId, seq, after, games } of entries) {
      const ledger = `${playerId} ${variant}`;
      const row = { player_id: playerId, variant, seq, rating: after, games };
      if (seq > (latest.get(ledger)?.seq ?? 0)) latest.set(ledger, row);
    }
  return [...latest.values()];
}

/** Its tables are its own, since a game's rating may be read before the game is. */
export const ratings: Projection<RatingEvent> = {
  topic: 'rating.events',
  record: ratingEvent,
  tables: ['analytics.game_ratings', 'analytics.ratings'],
  writes(_db, events) {
    const games = events.filter(({ type }) => type === 'GameRated').map(gameRow);
    return [
      sql`${insertInto('analytics.game_ratings', games)} ON CONFLICT DO NOTHING`,
      sql`${insertInto('analytics.ratings', latestBalances(events))}
        ON CONFLICT (variant, player_id) DO UPDATE
        SET seq = excluded.seq, rating = excluded.rating, games = excluded.games
        WHERE excluded.seq > known.seq`,
    ];
  },
};
