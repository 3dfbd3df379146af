import { letteredName, SquareNames } from '../square-names.js';
import type { Board, BoardSquare, Side } from '../variant.js';
import { hiBit, loBit } from './bits.js';

/**
 * The dark squares of a board, as bits. The first side starts on the low bits and moves up. A bit
 * is skipped after every two rows, so that a diagonal step is the same shift from every square,
 * and a step off the side lands on no square.
 */
export class Grid {
  /** The two upward diagonals, as shifts. */
  readonly shortShift: number;
  readonly longShift: number;
  readonly squaresLo: number;
  readonly squaresHi: number;
  readonly names: SquareNames;
  readonly board: Board;
  /** Every square's bit, in the order of their numbers. */
  readonly squares: readonly number[];
  private readonly lastRowStart: number;

  /** Numbers run from the first side's near-right corner, and letters are from its side too. */
  constructor(size: number) {
    const perRow = size / 2;
    const squares = Array.from({ length: size * perRow }, (_, count) => {
      const row = Math.floor(count / perRow);
      const column = size - 2 - 2 * (count % perRow) + (row % 2);
      return { index: count + Math.floor(row / 2), name: String(count + 1), column, row };
    });
    this.shortShift = perRow;
    this.longShift = perRow + 1;
    this.squares = squares.map(({ index }) => index);
    this.squaresLo = this.squares.reduce((word, square) => word | loBit(square), 0);
    this.squaresHi = this.squares.reduce((word, square) => word | hiBit(square), 0);
    this.lastRowStart = this.squares.at(-perRow)!;
    this.names = new SquareNames(
      squares.map(({ index, name, column, row }) => ({
        index,
        names: [name, letteredName(column, row)],
      })),
    );
    this.board = {
      columns: size,
      rows: size,
      nearSide: 'first',
      squares: squares.map(({ name, column, row }): BoardSquare => ({ name, column, row })),
    };
  }

  isFarRow(square: number, side: Side): boolean {
    return side === 'first' ? square >= this.lastRowStart : square < this.shortShift;
  }

  areNeighbours(one: number, other: number): boolean {
    const distance = Math.abs(one - other);
    return distance === this.shortShift || distance === this.longShift;
  }
}
