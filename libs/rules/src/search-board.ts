import type { CoToanBoard } from './co-toan/search-board.js';
import type { DraughtsBoard } from './draughts/search-board.js';
import type { Side } from './variant.js';

export type { CoToanBoard, DraughtsBoard };
export { countSquares, downLo, hiBit, loBit, lowestBit, upHi } from './draughts/bits.js';
export type { DraughtsRules } from './draughts/rules.js';

/** A position that a search changes in place, and that shows its pieces in its family's own way. */
export type SearchBoard = DraughtsBoard | CoToanBoard;

/**
 * Walks the move tree of a game. A move is known by its place among those that `generate` found,
 * which stay known while later ones are made and unmade.
 */
export interface TreeWalk {
  readonly turn: Side;
  /** After `generate`: whether the side to move has to capture. */
  readonly mustCapture: boolean;
  /** Finds the moves and counts them. There are none if the side to move has lost. */
  generate(): number;
  /** The move's start and end in 16 bits, never 0, and the same in every position. */
  code(move: number): number;
  /** 0 for a move that takes nothing, and higher the more that it takes. */
  gain(move: number): number;
  write(move: number): string;
  make(move: number): void;
  /** Gives the opponent the move, which no rule allows, to see what it threatens. */
  pass(): void;
  /** Takes back the last move or pass. */
  unmake(): void;
  /** Before the nearest draw by a limit on moves. */
  pliesLeft(): number;
  /** Whether the position has stood before in this walk, or twice before in the game. */
  repeats(): boolean;
  /** With `checkKey`, a 64-bit hash that tells the positions of this walk apart. */
  key(): number;
  checkKey(): number;
}
