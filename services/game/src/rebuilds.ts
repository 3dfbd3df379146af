import type { Rebuildable } from '@crownhead/log';
import { JournalReplay, TABLES } from './rebuild/journal-replay.js';

const game: Rebuildable = {
  service: 'game',
  summary: 'the lists of games, and which are in play',
  tables: TABLES,
  unit: 'games',
  replay: (bench) => new JournalReplay(bench),
};

export const rebuilds = { game };
