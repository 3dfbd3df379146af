import { loneKingAgainstOneOrTwo } from '../endings.js';
import { Grid } from '../grid.js';
import type { DraughtsRules } from '../rules.js';

export const brazilian: DraughtsRules = {
  id: 'brazilian',
  name: 'Brazilian draughts',
  adjective: 'Brazilian',
  rulesVersion: 1,
  pdnGameType: 26,
  grid: new Grid({ size: 8, numberedFrom: 'second', writtenIn: 'letters' }),
  colours: { first: 'white', second: 'black' },
  menPerSide: 12,
  startFen: 'W:W21-32:B1-12',
  menCaptureBackward: true,
  kings: 'flying',
  captureChoice: 'most-pieces',
  crowning: 'at-end',
  takenPiecesLeave: 'at-end',
  quietPlies: 40,
  endings: [loneKingAgainstOneOrTwo({ moves: 5 })], // House rule.
};
