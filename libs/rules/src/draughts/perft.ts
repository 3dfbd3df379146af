import type { Generator } from './generator.js';
import type { Grid } from './grid.js';
import { MoveList } from './move-list.js';
import { Placement } from './placement.js';

export function perft(generator: Generator, grid: Grid, root: Placement, depth: number): number {
  if (depth === 0) return 1;
  const plies = Array.from({ length: depth }, () => ({
    moves: new MoveList(),
    next: new Placement(),
  }));

  function countLeaves(placement: Placement, pliesLeft: number): number {
    if (pliesLeft === 1) return generator.count(placement);
    const { moves, next } = plies[pliesLeft - 1]!;
    generator.generate(placement, moves);
    let leaves = 0;
    for (let move = 0; move < moves.length; move++)
      leaves += countLeaves(next.setAfter(grid, placement, moves, move), pliesLeft - 1);
    return leaves;
  }
  return countLeaves(root, depth);
}
