import { Grid } from '../grid.js';
import type { DraughtsRules } from '../rules.js';

export const filipino: DraughtsRules = {
  id: 'filipino',
  name: 'Filipino Dama',
  adjective: 'Filipino',
  rulesVersion: 1,
  pdnGameType: null,
  grid: new Grid({ size: 8, mirrored: true, numberedFrom: 'second', writtenIn: 'letters' }),
  colours: { first: 'white', second: 'black' },
  menPerSide: 12,
  startFen: 'W:W21-32:B1-12',
  menCaptureBackward: true,
  kings: 'flying',
  captureChoice: 'most-pieces',
  crowning: 'at-end',
  takenPiecesLeave: 'at-end',
  hasRegionalOptions: true,
  quietPlies: 80, // House rule.
  endings: [],
};
