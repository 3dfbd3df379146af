import type { SearchBoard } from './search-board.js';

export type Side = 'first' | 'second';

export const opponentOf = (side: Side): Side => (side === 'first' ? 'second' : 'first');

/** Every way in which the rules alone end a game. */
export const RULE_ENDINGS = [
  'no_moves',
  'zero_captured',
  'points',
  'repetition',
  'quiet_plies',
  'ending_limit',
  'ply_limit',
] as const;
export type RuleEnding = (typeof RULE_ENDINGS)[number];

export interface Outcome {
  readonly winner: Side | null;
  readonly reason: RuleEnding;
  /** For `repetition`: the plies after which the position stood, 0 being the start. */
  readonly repeatedPlies?: readonly number[];
}

export interface Piece {
  /** The square's name in move text. */
  readonly square: string;
  readonly side: Side;
  readonly kind: 'man' | 'king' | 'number';
  /** For `number`: 0 to 9. */
  readonly value?: number;
}

/** The nearest draw by a limit on moves. */
export interface DrawCounter {
  readonly rule: 'quiet_plies' | 'ending_limit' | 'ply_limit';
  readonly pliesLeft: number;
}

export interface MoveRefusal {
  readonly ok: false;
  readonly code: 'illegal_move' | 'capture_required' | 'ambiguous_move';
  readonly message: string;
  /** For `ambiguous_move` and `capture_required`: the legal moves that could have been meant. */
  readonly candidates?: readonly string[];
}

export interface PlayedMove {
  readonly ok: true;
  /** The move as it is written, whatever spelling was given. */
  readonly move: string;
  /** The squares of the pieces taken; absent when none was. */
  readonly captured?: readonly string[];
  /** Cờ toán: each sum that reaches the captured piece, such as `5×3=15`. */
  readonly sums?: readonly string[];
  readonly position: Position;
}

/** One route of a legal capture. */
export interface MoveDetail {
  /** As `legalMoves` writes it, whichever of its routes this is. */
  readonly move: string;
  /** The start, then each landing square. */
  readonly path: string[];
  /** The square of the piece taken on the way to each landing square. */
  readonly captured: string[];
  readonly sums?: string[];
}

/** An immutable position, with as much of its history as the draw rules need. */
export interface Position {
  readonly turn: Side;
  /** Plies played since the position that the game started from. */
  readonly ply: number;
  readonly outcome: Outcome | null;
  play(move: string): PlayedMove | MoveRefusal;
  /** Empty once there is an outcome. */
  legalMoves(): string[];
  /** The squares of the pieces that have a legal capture, when capturing is compulsory. */
  mustCapture(): string[];
  /** Every route of every legal capture. */
  moveDetails(): MoveDetail[];
  fen(): string;
  pieces(): Piece[];
  /** Points so far, or null in a game that has none. */
  score(): Record<Side, number> | null;
  drawCounter(): DrawCounter;
  /** Leaves of the move tree at a depth, with draw rules and points targets ignored. */
  perft(depth: number): number;
  /** A board of its own for a search, which starts here and knows this position's history. */
  searchBoard(): SearchBoard;
}

/** What players may agree on before a game. A variant takes only the options that it lists. */
export interface GameOptions {
  readonly pointsToWin?: number | null;
  readonly menCaptureBackward?: boolean;
  readonly flyingKings?: boolean;
}

export interface BoardSquare {
  readonly name: string;
  /** From 0, at the left of the side that `Board.nearSide` names. */
  readonly column: number;
  /** From 0, at that side's back row. */
  readonly row: number;
  /** Cờ toán's home squares of the 0. */
  readonly marked?: boolean;
}

export interface Board {
  readonly columns: number;
  readonly rows: number;
  readonly nearSide: Side;
  /** The squares that are played on. */
  readonly squares: readonly BoardSquare[];
}

export interface Invalid {
  readonly ok: false;
  readonly code: 'invalid_options' | 'invalid_fen';
  readonly message: string;
}

export interface Variant {
  readonly id: string;
  readonly name: string;
  readonly family: 'draughts' | 'co-toan';
  /** Raised whenever a change would judge an existing game differently. */
  readonly rulesVersion: number;
  /** The number in PDN's GameType tag, or null where the standard has none. */
  readonly pdnGameType: number | null;
  readonly credit: string | null;
  readonly motto: string | null;
  readonly colours: Readonly<Record<Side, string>>;
  readonly board: Board;
  readonly defaultOptions: GameOptions;
  /** Checks options and fills in their defaults. */
  settleOptions(
    options: GameOptions,
  ): { readonly ok: true; readonly options: GameOptions } | Invalid;
  /** The opening position, for settled options. */
  start(options: GameOptions): Position;
  fromFen(
    fen: string,
    options: GameOptions,
  ): { readonly ok: true; readonly position: Position } | Invalid;
}
