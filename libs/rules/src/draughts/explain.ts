import type { Route } from './move-list.js';
import type { Placement } from './placement.js';
import { startsWith } from './route-shapes.js';
import type { DraughtsRules } from './rules.js';

/** The rule that keeps the piece on `from` from going to `to`, when nothing can be captured. */
export function explainStep(
  { grid, kings }: DraughtsRules,
  placement: Placement,
  from: number,
  to: number,
): string {
  const path = grid.path(from, to);
  const flies = kings !== 'short' && placement.isKing(from);
  if (!path && flies) return 'a king moves along a diagonal';
  if (!path || (path.length > 1 && !flies))
    return `with nothing to capture, a ${kings === 'short' ? 'piece' : 'man'} moves one square diagonally`;
  const obstacle = path.find((square) => placement.sideAt(square));
  if (obstacle === undefined) return 'a man moves only forward';
  const name = grid.names.nameOf(obstacle);
  return obstacle === to ? `${name} is occupied` : `the diagonal is blocked on ${name}`;
}

export function explainOutranked({ adjective }: DraughtsRules, chosen: Route, best: Route): string {
  return chosen.squares.length < best.squares.length
    ? `${adjective} rules need the capture of most pieces`
    : `${adjective} rules need the capture of most kings, among captures of as many pieces`;
}

/**
 * Whether the given squares follow a route until a king's jump, and then end on another of the
 * free squares behind the piece jumped.
 */
export function landsBehindSamePiece(
  { grid, kings }: DraughtsRules,
  placement: Placement,
  { squares, crownsOnTheWay }: Route,
  given: readonly number[],
): boolean {
  const before = given.slice(0, -1);
  if (kings !== 'flying' || squares.length <= given.length || !startsWith(squares, before))
    return false;
  const from = before[0]!;
  const isKing =
    placement.isKing(from) ||
    (crownsOnTheWay && before.some((square) => grid.isFarRow(square, placement.turn)));
  const piecesPassed = (to: number) =>
    grid.path(before.at(-1)!, to)?.filter((square) => square !== from && placement.sideAt(square));
  const [victim] = piecesPassed(squares[before.length]!)!;
  const end = given.at(-1)!;
  const passed = piecesPassed(end);
  return isKing && end !== victim && passed?.length === 1 && passed[0] === victim;
}
