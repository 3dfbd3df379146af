import type { Game, MoveDetail } from '@crownhead/contracts';

export type Piece = Game['pieces'][number];

/** A move as far as it has been entered: the chosen piece's square, then each landing square. */
export type Path = readonly string[];

export interface Entry {
  readonly path: Path;
  /** Present once the path is a whole move. */
  readonly move?: string;
  /** The square that was chosen ends several captures, so their jumps must tell them apart. */
  readonly isAmbiguous?: boolean;
}

export const NO_ENTRY: Entry = { path: [] };

/** The routes that begin with a path. */
export const routesAlong = (moves: readonly MoveDetail[], path: Path): MoveDetail[] =>
  moves.filter((route) => path.every((square, index) => route.path[index] === square));

/** The squares that make a path longer by one: at first, those of the pieces that can move. */
export const nextSquares = (moves: readonly MoveDetail[], path: Path): Set<string> =>
  new Set(routesAlong(moves, path).flatMap((route) => route.path[path.length] ?? []));

/** The squares of the pieces that a path has taken so far. */
export const takenAlong = (moves: readonly MoveDetail[], path: Path): string[] =>
  routesAlong(moves, path)[0]?.captured.slice(0, Math.max(0, path.length - 1)) ?? [];

/** Takes the chosen piece to its next landing square, or to the end of a capture, if it may go. */
export function goTo(moves: readonly MoveDetail[], path: Path, square: string): Entry | undefined {
  if (path.length === 0) return undefined;
  const longer = [...path, square];
  const [next] = routesAlong(moves, longer);
  if (next) return { path: longer, ...(next.path.length === longer.length && { move: next.move }) };

  // A ring ends where it began, and choosing its piece again must not play it.
  if (square === path[0] || square === path.at(-1)) return undefined;
  const [ending, ...others] = routesAlong(moves, path).filter(
    (route) => route.path.at(-1) === square,
  );
  if (!ending) return undefined;
  return others.every(({ move }) => move === ending.move)
    ? { path: ending.path, move: ending.move }
    : { path, isAmbiguous: true };
}

/**
 * What choosing a square does. A piece stays chosen when it is chosen again, and never moves by
 * itself, so a move's squares in their order play it whatever was entered before.
 */
export function choose(moves: readonly MoveDetail[], path: Path, square: string): Entry {
  const gone = goTo(moves, path, square);
  if (gone) return gone;
  if (nextSquares(moves, []).has(square)) return { path: [square] };
  return square === path.at(-1) ? { path } : NO_ENTRY;
}

/** The pieces by their squares, with the chosen one as far as it has come. */
export function piecesAlong(pieces: readonly Piece[], path: Path): Map<string, Piece> {
  const placed = new Map(pieces.map((piece) => [piece.square, piece]));
  const mover = pieces.find(({ square }) => square === path[0]);
  if (mover) {
    placed.delete(mover.square);
    placed.set(path.at(-1)!, mover);
  }
  return placed;
}
