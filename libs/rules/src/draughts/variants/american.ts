import { Grid } from '../grid.js';
import type { DraughtsRules } from '../rules.js';

export const american: DraughtsRules = {
  id: 'american',
  name: 'American checkers',
  adjective: 'American',
  rulesVersion: 1,
  pdnGameType: 21,
  grid: new Grid({ size: 8, numberedFrom: 'first', writtenIn: 'numbers' }),
  colours: { first: 'black', second: 'white' },
  menPerSide: 12,
  startFen: 'B:W21-32:B1-12',
  menCaptureBackward: false,
  kings: 'short',
  captureChoice: 'free',
  crowning: 'at-end',
  takenPiecesLeave: 'at-end',
  quietPlies: 80,
  endings: [],
};
