import { type AuthEvent, authEvent } from '@crownhead/contracts';
import type { Database } from '@crownhead/db';
import { type Feed, plainFeed } from '@crownhead/log';
import { changesListing, relist } from './accounts.js';
import { readAccounts, writesFor } from './tables.js';

/**
 * Keeps banned and erased players off the leaderboards. Their ledgers stay, as their games do. A
 * player with no rating is remembered too, since a game of theirs may yet be rated.
 */
export const listings = (db: Database): Feed<null, AuthEvent> =>
  plainFeed('auth.events', authEvent, async (all) => {
    const events = all.filter(changesListing);
    if (events.length === 0) return { writes: [] };
    const accounts = await readAccounts(
      db,
      events.map(({ playerId }) => playerId),
    );
    return { writes: writesFor(accounts, relist(accounts, events)) };
  });
