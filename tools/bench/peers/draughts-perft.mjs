import { createEngine } from './draughts.mjs';

const opening = createEngine();
const { constructor: Engine, strategy } = opening;

// The library's own search copies an engine and then moves it, which lists the moves a second time
// to check the move. Asking its strategy for the next position spares it that, and the copy.
function countLeaves(engine, depth) {
  const { moves } = engine;
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves)
    leaves += countLeaves(new Engine(strategy.move(engine, move), strategy), depth - 1);
  return leaves;
}

export const perft = (depth) => countLeaves(opening, depth);
