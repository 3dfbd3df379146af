import type { Side } from '../variant.js';
import type { Grid } from './grid.js';

/** All that sets one game of draughts apart from another. */
export interface DraughtsRules {
  readonly id: string;
  readonly name: string;
  readonly rulesVersion: number;
  readonly pdnGameType: number | null;
  readonly grid: Grid;
  readonly colours: Readonly<Record<Side, 'black' | 'white'>>;
  readonly menPerSide: number;
  readonly startFen: string;
  /** This many plies in a row with no capture and no man moved draw the game. */
  readonly quietPlies: number;
}
