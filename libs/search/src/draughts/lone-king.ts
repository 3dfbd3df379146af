import { countSquares, type DraughtsBoard, type DraughtsRules } from '@crownhead/rules';
import type { Budget } from '../tree/budget.js';
import { DRAW } from '../tree/scores.js';
import { LoneKingTable } from './lone-king-table.js';

/** On a larger board, three kings cannot force a win, and have six times as many positions. */
const SMALL_BOARD = 8;
/** With no more pieces than this, a lone king may be only a few moves off. */
const NEAR_PIECES = 6;
/** The shares of a move's time that go to an unfinished table, in the ending and before it. */
const NEEDED_SHARE = 0.85;
const NEAR_SHARE = 0.3;

const tables = new WeakMap<DraughtsRules, LoneKingTable>();

/**
 * The exact score of each move, if at most `mastered` kings face one and the table is ready in
 * time. The board is kept to work on, so it must be one that nothing else uses.
 */
export function scoreLoneKingMoves(
  board: DraughtsBoard,
  mastered: number,
  budget: Budget,
): number[] | undefined {
  const { rules } = board;
  const { ownLo, ownHi, enemyLo, enemyHi, kingsLo, kingsHi } = board.placement;
  const own = countSquares(ownLo, ownHi);
  const pieces = own + countSquares(enemyLo, enemyHi);
  if (pieces > NEAR_PIECES) return undefined;
  if (!tables.has(rules)) tables.set(rules, new LoneKingTable(board));
  const table = tables.get(rules)!;

  const team = pieces - 1;
  const maxTeam = rules.grid.board.rows > SMALL_BOARD ? Math.min(mastered, 2) : mastered;
  const isLoneKing = (own === 1 || own === team) && countSquares(kingsLo, kingsHi) === pieces;
  if (!isLoneKing || team > maxTeam) {
    table.reach(maxTeam, budget.allot(NEAR_SHARE));
    return undefined;
  }
  if (!table.reach(team, budget.allot(NEEDED_SHARE))) return undefined;

  return Array.from({ length: board.generate() }, (_, move) => {
    board.make(move);
    const isDrawn = board.generate() > 0 && (board.pliesLeft() === 0 || board.repeats());
    const score = isDrawn ? DRAW : table.scoreOfMoveTo(board.placement);
    board.unmake();
    return score;
  });
}
