import { loneKingAgainstOneOrTwo, loneKingAgainstThree } from '../endings.js';
import { Grid } from '../grid.js';
import type { DraughtsRules } from '../rules.js';

export const international: DraughtsRules = {
  id: 'international',
  name: 'International draughts',
  adjective: 'International',
  rulesVersion: 1,
  pdnGameType: 20,
  grid: new Grid({ size: 10, numberedFrom: 'second', writtenIn: 'numbers' }),
  colours: { first: 'white', second: 'black' },
  menPerSide: 20,
  startFen: 'W:W31-50:B1-20',
  menCaptureBackward: true,
  kings: 'flying',
  captureChoice: 'most-pieces',
  crowning: 'at-end',
  takenPiecesLeave: 'at-end',
  quietPlies: 50,
  endings: [loneKingAgainstThree({ moves: 16 }), loneKingAgainstOneOrTwo({ moves: 5 })],
};
