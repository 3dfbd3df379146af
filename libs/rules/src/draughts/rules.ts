import type { Side } from '../variant.js';
import type { Ending } from './endings.js';
import type { Grid } from './grid.js';

/** All that sets one game of draughts apart from another. */
export interface DraughtsRules {
  readonly id: string;
  readonly name: string;
  /** As in "Brazilian rules". */
  readonly adjective: string;
  readonly rulesVersion: number;
  readonly pdnGameType: number | null;
  readonly grid: Grid;
  readonly colours: Readonly<Record<Side, 'black' | 'white'>>;
  readonly menPerSide: number;
  readonly startFen: string;
  readonly menCaptureBackward: boolean;
  readonly kings: 'short' | 'flying' | 'flying-to-just-behind';
  readonly captureChoice: 'free' | 'most-pieces' | 'most-pieces-then-kings';
  /**
   * A man crowned `mid-capture` goes on as a flying king. One that captures only forward has
   * nowhere to go from the far row, so its move ends there with no rule to say so.
   */
  readonly crowning: 'at-end' | 'mid-capture';
  /** Until they leave, taken pieces are obstacles. */
  readonly takenPiecesLeave: 'at-end' | 'at-once';
  /** Whether a game's options may change `menCaptureBackward` and `kings`. */
  readonly hasRegionalOptions?: boolean;
  /** This many plies in a row with no capture and no man moved draw the game. */
  readonly quietPlies: number;
  readonly endings: readonly Ending[];
}
