import {
  loneKingAgainstOneOrTwo,
  loneKingAgainstThreeOrMoreKings,
  loneKingOnLongDiagonalAgainstThree,
  unchangedMaterial,
} from '../endings.js';
import { Grid } from '../grid.js';
import type { DraughtsRules } from '../rules.js';

export const russian: DraughtsRules = {
  id: 'russian',
  name: 'Russian draughts',
  adjective: 'Russian',
  rulesVersion: 1,
  pdnGameType: 25,
  grid: new Grid({ size: 8, numberedFrom: 'second', writtenIn: 'letters' }),
  colours: { first: 'white', second: 'black' },
  menPerSide: 12,
  startFen: 'W:W21-32:B1-12',
  menCaptureBackward: true,
  kings: 'flying',
  captureChoice: 'free',
  crowning: 'mid-capture',
  takenPiecesLeave: 'at-end',
  quietPlies: 30,
  endings: [
    loneKingAgainstThreeOrMoreKings({ moves: 15 }),
    loneKingOnLongDiagonalAgainstThree({ moves: 5 }),
    loneKingAgainstOneOrTwo({ moves: 5 }),
    unchangedMaterial({ fewestPieces: 4, mostPieces: 5, moves: 30 }),
    unchangedMaterial({ fewestPieces: 6, mostPieces: 7, moves: 60 }),
  ],
};
