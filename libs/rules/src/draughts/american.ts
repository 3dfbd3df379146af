import { Grid } from './grid.js';
import type { DraughtsRules } from './rules.js';

export const american: DraughtsRules = {
  id: 'american',
  name: 'American checkers',
  rulesVersion: 1,
  pdnGameType: 21,
  grid: new Grid(8),
  colours: { first: 'black', second: 'white' },
  menPerSide: 12,
  startFen: 'B:W21-32:B1-12',
  quietPlies: 80,
};
