import { LogReplay, type Rebuildable } from '@crownhead/log';
import { Deadlines } from './deadlines.js';

const clock: Rebuildable = {
  service: 'clock',
  summary: 'the deadlines of the games in play',
  tables: ['clock.deadlines', 'clock.ended_games'],
  unit: 'records',
  replay: (bench) =>
    new LogReplay(bench, { service: 'clock', feeds: [new Deadlines(bench.shadow)] }),
};

export const rebuilds = { clock };
