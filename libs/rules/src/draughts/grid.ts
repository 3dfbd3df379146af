import { letteredName, SquareNames } from '../square-names.js';
import type { Board, BoardSquare, Side } from '../variant.js';
import { hiBit, loBit } from './bits.js';

export interface GridLayout {
  readonly size: number;
  /** Each player's near-right corner is played on, and not the near-left. */
  readonly mirrored?: boolean;
  /** Numbers run leftward along this side's back row, and on through the rows ahead of it. */
  readonly numberedFrom: Side;
  /** How moves are written. Letters are always from the first side. */
  readonly writtenIn: 'numbers' | 'letters';
}

/** The dark squares in the order of their numbers, placed as the first side sees them. */
function layOut({ size, mirrored = false, numberedFrom }: GridLayout) {
  const perRow = size / 2;
  const squares = Array.from({ length: size * perRow }, (_, count) => {
    const row = Math.floor(count / perRow);
    const column = size - 2 - 2 * (count % perRow) + (row % 2);
    return {
      index: count + Math.floor(row / 2),
      row,
      column: mirrored ? size - 1 - column : column,
      isOnLongDiagonal: column === row,
    };
  }).sort((one, other) => one.row - other.row || other.column - one.column);
  return numberedFrom === 'first' ? squares : squares.reverse();
}

const loWord = (squares: readonly number[]) => squares.reduce((word, bit) => word | loBit(bit), 0);
const hiWord = (squares: readonly number[]) => squares.reduce((word, bit) => word | hiBit(bit), 0);

/**
 * The dark squares of a board, as bits. The first side starts on the low bits and moves up. A bit
 * is skipped after every two rows, so that a diagonal step is the same shift from every square,
 * and a step off the side lands on no square. Mirroring and numbering change only the names.
 */
export class Grid {
  /** The two upward diagonals, as shifts. */
  readonly shortShift: number = 0;
  readonly longShift: number = 0;
  /** The four diagonal steps, the two downward ones first. */
  readonly steps: readonly number[];
  readonly squaresLo: number;
  readonly squaresHi: number;
  readonly longDiagonalLo: number;
  readonly longDiagonalHi: number;
  readonly names: SquareNames;
  readonly board: Board;
  /** Every square's bit, in the order of their numbers and of `board.squares`. */
  readonly squares: readonly number[];
  private readonly numbers: number[] = [];
  private readonly lastRowStart: number = 0;

  constructor(layout: GridLayout) {
    const { size, writtenIn } = layout;
    const squares = layOut(layout);
    const bitsOf = (some: typeof squares) => some.map(({ index }) => index);
    const longDiagonal = bitsOf(squares.filter(({ isOnLongDiagonal }) => isOnLongDiagonal));
    this.shortShift = size >> 1;
    this.longShift = this.shortShift + 1;
    this.steps = [-this.longShift, -this.shortShift, this.shortShift, this.longShift];
    this.squares = bitsOf(squares);
    this.squares.forEach((square, count) => (this.numbers[square] = count + 1));
    this.squaresLo = loWord(this.squares);
    this.squaresHi = hiWord(this.squares);
    this.longDiagonalLo = loWord(longDiagonal);
    this.longDiagonalHi = hiWord(longDiagonal);
    this.lastRowStart = Math.min(...bitsOf(squares.filter(({ row }) => row === size - 1)));
    this.names = new SquareNames(
      squares.map(({ index, column, row }) => {
        const number = String(this.numberOf(index));
        const letters = letteredName(column, row);
        return { index, names: writtenIn === 'numbers' ? [number, letters] : [letters, number] };
      }),
    );
    this.board = {
      columns: size,
      rows: size,
      nearSide: 'first',
      squares: squares.map(({ index, column, row }): BoardSquare => ({
        name: this.names.nameOf(index),
        column,
        row,
      })),
    };
  }

  numberOf(square: number): number {
    return this.numbers[square]!;
  }

  isFarRow(square: number, side: Side): boolean {
    return side === 'first' ? square >= this.lastRowStart : square < this.shortShift;
  }

  /** The squares after `from`, up to and with `to`, if the two share a diagonal. */
  path(from: number, to: number): number[] | undefined {
    for (const step of this.steps) {
      const path: number[] = [];
      for (let square = from + step; square in this.numbers; square += step) {
        path.push(square);
        if (square === to) return path;
      }
    }
    return undefined;
  }
}
