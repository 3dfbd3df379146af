import { ratingEvent } from '@crownhead/contracts';
import type { Database } from '@crownhead/db';
import { LogReplay, plainFeed, type Rebuildable } from '@crownhead/log';
import { restoreEvents } from './ledger/accounts.js';
import { listings } from './ledger/listings.js';
import { Results } from './ledger/results.js';
import { enteredAmong, readAccounts, writesFor } from './ledger/tables.js';

/** Elo depends on the order of games, and only this topic says in which order they were rated. */
const publishedLedger = (db: Database) =>
  plainFeed('rating.events', ratingEvent, async (published) => {
    const playerIds = published.flatMap(({ entries }) => entries.map(({ playerId }) => playerId));
    const accounts = await readAccounts(db, playerIds);
    const entered = await enteredAmong(
      db,
      published.map(({ gameId }) => gameId),
    );
    const { changed, events } = restoreEvents(accounts, published, entered);
    return { writes: writesFor(accounts, changed, events) };
  });

const rating: Rebuildable = {
  service: 'rating',
  summary: 'the ledger, ratings and leaderboards',
  tables: ['rating.players', 'rating.ledger', 'rating.ratings', 'rating.tallies'],
  unit: 'records',
  replay: (bench) =>
    new LogReplay(bench, {
      service: 'rating',
      own: publishedLedger(bench.shadow),
      feeds: [new Results(bench.shadow), listings(bench.shadow)],
    }),
};

export const rebuilds = { rating };
