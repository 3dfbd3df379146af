import { loneKingAgainstThreeKingsOnLongDiagonal } from '../endings.js';
import { Grid } from '../grid.js';
import type { DraughtsRules } from '../rules.js';

export const spanish: DraughtsRules = {
  id: 'spanish',
  name: 'Spanish draughts',
  adjective: 'Spanish',
  rulesVersion: 1,
  pdnGameType: 24,
  grid: new Grid({ size: 8, mirrored: true, numberedFrom: 'first', writtenIn: 'numbers' }),
  colours: { first: 'white', second: 'black' },
  menPerSide: 12,
  startFen: 'W:W1-12:B21-32',
  menCaptureBackward: false,
  kings: 'flying',
  captureChoice: 'most-pieces-then-kings',
  crowning: 'at-end',
  takenPiecesLeave: 'at-end',
  quietPlies: 40,
  endings: [loneKingAgainstThreeKingsOnLongDiagonal({ moves: 12 })],
};
