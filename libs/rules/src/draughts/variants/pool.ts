import { loneKingAgainstThreeKings } from '../endings.js';
import { Grid } from '../grid.js';
import type { DraughtsRules } from '../rules.js';

export const pool: DraughtsRules = {
  id: 'pool',
  name: 'Pool checkers',
  adjective: 'Pool',
  rulesVersion: 1,
  pdnGameType: 23,
  grid: new Grid({ size: 8, numberedFrom: 'first', writtenIn: 'numbers' }),
  colours: { first: 'black', second: 'white' },
  menPerSide: 12,
  startFen: 'B:W21-32:B1-12',
  menCaptureBackward: true,
  kings: 'flying',
  captureChoice: 'free',
  crowning: 'at-end',
  takenPiecesLeave: 'at-end',
  quietPlies: 60, // House rule.
  endings: [loneKingAgainstThreeKings({ moves: 13 })],
};
