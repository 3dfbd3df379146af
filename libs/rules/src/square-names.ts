import { illegalMove, quote } from './refusals.js';
import type { MoveRefusal } from './variant.js';

const MAX_MOVE_LENGTH = 200;
/** Lettered squares need nothing between them, as in `c3d4`. */
const SEPARATOR = /\s*[-x×:]\s*|\s+|(?<=\d)(?=[a-j])/i;
const LEADING_ZERO = /^0/;

export const letteredName = (column: number, row: number): string =>
  `${String.fromCharCode('a'.charCodeAt(0) + column)}${row + 1}`;

/** Translates between the text of squares and moves, and a generator's own square indexes. */
export class SquareNames {
  private readonly names: string[] = [];
  private readonly squares = new Map<string, number>();

  /** Each square is written by its first name, and read by any. */
  constructor(squares: readonly { index: number; names: readonly [string, ...string[]] }[]) {
    for (const { index, names } of squares) {
      this.names[index] = names[0];
      for (const name of names) this.squares.set(name, index);
    }
  }

  nameOf(square: number): string {
    return this.names[square]!;
  }

  find(name: string): number | undefined {
    return this.squares.get(name) ?? this.squares.get(name.toLowerCase().replace(LEADING_ZERO, ''));
  }

  writeStep(from: number, to: number): string {
    return `${this.nameOf(from)}-${this.nameOf(to)}`;
  }

  writeCapture(route: readonly number[]): string {
    return route.map((square) => this.nameOf(square)).join('x');
  }

  /** The two or more squares that a move names. Which separator joins them means nothing. */
  readMove(text: string): number[] | MoveRefusal {
    if (text.length > MAX_MOVE_LENGTH)
      return illegalMove(`a move has at most ${MAX_MOVE_LENGTH} characters`);
    const names = text.trim().split(SEPARATOR);
    if (names.length < 2 || names.includes(''))
      return illegalMove(`${quote(text)} is not a move: join its squares with - or x`);
    const route: number[] = [];
    for (const name of names) {
      const square = this.find(name);
      if (square === undefined) return illegalMove(`${quote(name)} is not a square in this game`);
      route.push(square);
    }
    return route;
  }
}
