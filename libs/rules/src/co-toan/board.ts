import { letteredName, SquareNames } from '../square-names.js';
import type { Board, Side } from '../variant.js';

export const COLOURS = { first: 'red', second: 'blue' } as const;

const COLUMNS = 9;
const ROWS = 11;

// Squares are indexes into a grid with a border all round, so a line ends without a bounds check.
const STRIDE = COLUMNS + 1;
export const CELL_COUNT = (ROWS + 2) * STRIDE + 1;
const squareAt = (column: number, row: number): number => (row + 1) * STRIDE + column + 1;
const columnOf = (square: number) => (square % STRIDE) - 1;
const rowOf = (square: number) => Math.floor(square / STRIDE) - 1;

export const DIRECTIONS = [1, STRIDE - 1, STRIDE, STRIDE + 1].flatMap((step) => [step, -step]);

export const SQUARES = Array.from({ length: COLUMNS * ROWS }, (_, count) =>
  squareAt(count % COLUMNS, Math.floor(count / COLUMNS)),
);

export const ZERO_SQUARES: Readonly<Record<Side, number>> = {
  first: squareAt(4, 1),
  second: squareAt(4, ROWS - 2),
};

export const names = new SquareNames(
  SQUARES.map((index) => ({ index, names: [letteredName(columnOf(index), rowOf(index))] })),
);

export const board: Board = {
  columns: COLUMNS,
  rows: ROWS,
  nearSide: 'first',
  squares: SQUARES.map((square) => ({
    name: names.nameOf(square),
    column: columnOf(square),
    row: rowOf(square),
    ...(Object.values(ZERO_SQUARES).includes(square) && { marked: true }),
  })),
};

/** The straight or diagonal line between two squares, if there is one. */
export function lineBetween(
  from: number,
  to: number,
): { step: number; length: number } | undefined {
  const across = Math.abs(columnOf(to) - columnOf(from));
  const along = Math.abs(rowOf(to) - rowOf(from));
  const length = Math.max(across, along);
  const isLine = length > 0 && (across === 0 || along === 0 || across === along);
  return isLine ? { step: (to - from) / length, length } : undefined;
}
