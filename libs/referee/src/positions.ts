import type { ReplayedPly } from '@crownhead/contracts';
import { replayMove } from './evolve.js';
import { type GameState, pliesOf } from './state.js';

/** The start, and the position after each move that was not taken back. */
export function positionsOf(state: GameState): ReplayedPly[] {
  let position = state.variant.start(state.setup.options);
  return [{ move: null, spentMs: 0 }, ...pliesOf(state)].map(({ move, spentMs }) => {
    if (move !== null) position = replayMove(position, move);
    return { ply: position.ply, move, pieces: position.pieces(), score: position.score(), spentMs };
  });
}
