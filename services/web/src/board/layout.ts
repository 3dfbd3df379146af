import type { Game, VariantInfo } from '@crownhead/contracts';

export type Side = Game['turn'];
type Board = VariantInfo['board'];
export type Square = Board['squares'][number];

/** A place on the screen, counted from the top left, with the board's own column and row. */
export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly column: number;
  readonly row: number;
  /** Absent where nobody plays. */
  readonly square?: Square;
}

export interface Layout {
  readonly rows: readonly (readonly Cell[])[];
  /** By the names of their squares. */
  readonly cells: ReadonlyMap<string, Cell>;
}

export function layOut({ columns, rows, nearSide, squares }: Board, viewedFrom: Side): Layout {
  const isNear = viewedFrom === nearSide;
  const byPlace = new Map(squares.map((square) => [square.row * columns + square.column, square]));
  const cells = new Map<string, Cell>();
  const cellAt = (x: number, y: number): Cell => {
    const [column, row] = isNear ? [x, rows - 1 - y] : [columns - 1 - x, y];
    const cell = { x, y, column, row, square: byPlace.get(row * columns + column) };
    if (cell.square) cells.set(cell.square.name, cell);
    return cell;
  };
  return {
    rows: Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => cellAt(x, y)),
    ),
    cells,
  };
}

/**
 * The square that a key leads to, or the same one at an edge; undefined for any other key. On a
 * chequered board, up and down zigzag within a pair of columns, so that each undoes the other.
 */
export function squareAfterKey(
  { rows, cells }: Layout,
  from: string,
  key: string,
): string | undefined {
  const { x, y } = cells.get(from)!;
  const rank = rows[y]!;
  const inRow = (row?: readonly Cell[]) => [row?.[x], row?.[x ^ 1]];
  const candidates = {
    ArrowLeft: rank.slice(0, x).reverse(),
    ArrowRight: rank.slice(x + 1),
    ArrowUp: inRow(rows[y - 1]),
    ArrowDown: inRow(rows[y + 1]),
    Home: rank,
    End: rank.toReversed(),
  }[key];
  return candidates && (candidates.find((cell) => cell?.square)?.square?.name ?? from);
}

/** The squares after `from` on a straight or diagonal line, up to and with `to`. */
export function squaresTowards({ rows, cells }: Layout, from: string, to: string): string[] {
  const [start, end] = [cells.get(from)!, cells.get(to)!];
  const [across, down] = [end.x - start.x, end.y - start.y];
  return Array.from({ length: Math.max(Math.abs(across), Math.abs(down)) }, (_, index) => {
    const row = rows[start.y + Math.sign(down) * (index + 1)]!;
    return row[start.x + Math.sign(across) * (index + 1)]!.square!.name;
  });
}
