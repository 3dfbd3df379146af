import { Grid } from '../grid.js';
import type { DraughtsRules } from '../rules.js';

export const thai: DraughtsRules = {
  id: 'thai',
  name: 'Thai checkers',
  adjective: 'Thai',
  rulesVersion: 1,
  pdnGameType: 31,
  grid: new Grid({ size: 8, numberedFrom: 'second', writtenIn: 'numbers' }),
  colours: { first: 'black', second: 'white' },
  menPerSide: 8,
  startFen: 'B:W1-8:B25-32',
  menCaptureBackward: false,
  kings: 'flying-to-just-behind',
  captureChoice: 'free',
  crowning: 'at-end',
  takenPiecesLeave: 'at-once',
  quietPlies: 80, // House rule.
  endings: [],
};
