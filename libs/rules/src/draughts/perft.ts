import type { Generator } from './generator.js';
import type { Grid } from './grid.js';
import { MoveList } from './move-list.js';
import { Placement } from './placement.js';

export function perft(generator: Generator, grid: Grid, root: Placement, depth: number): number {
  if (depth === 0) return 1;
  if (depth === 1) return generator.count(root);
  const plies = Array.from({ length: depth }, () => ({
    moves: new MoveList(),
    next: new Placement(),
  }));

  function countLeaves(placement: Placement, pliesLeft: number): number {
    const { moves, next } = plies[pliesLeft - 1]!;
    generator.generate(placement, moves);
    let leaves = 0;
    for (let move = 0; move < moves.length; move++) {
      next.setAfter(grid, placement, moves, move);
      leaves += pliesLeft === 2 ? generator.count(next) : countLeaves(next, pliesLeft - 1);
    }
    return leaves;
  }
  return countLeaves(root, depth);
}
