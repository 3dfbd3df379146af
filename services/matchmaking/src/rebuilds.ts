import { authEvent, lifecycleRecord, ratingEvent } from '@crownhead/contracts';
import { LogReplay, plainFeed, type Rebuildable } from '@crownhead/log';
import { barWrites } from './projections/bars.js';
import { gameWrites } from './projections/games.js';
import { ratingWrites } from './projections/ratings.js';

const matchmaking: Rebuildable = {
  service: 'matchmaking',
  summary: 'started games, aborts, bans, and the ratings that pairing goes by',
  tables: ['started_games', 'aborts', 'ratings', 'bars'].map((table) => `matchmaking.${table}`),
  unit: 'records',
  replay: (bench) =>
    new LogReplay(bench, {
      service: 'matchmaking',
      feeds: [
        plainFeed('game.lifecycle', lifecycleRecord, (read) => ({ writes: gameWrites(read) })),
        plainFeed('rating.events', ratingEvent, (read) => ({ writes: ratingWrites(read) })),
        plainFeed('auth.events', authEvent, (read) => ({ writes: barWrites(read) })),
      ],
    }),
};

export const rebuilds = { matchmaking };
