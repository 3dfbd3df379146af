import { findVariant, type Position } from '@crownhead/rules';
import type { FinishedGame } from '../projections/projection.js';

/**
 * A game's positions, from its start to the one after `plies` moves. The list stops short where the
 * installed rules cannot follow the game, so that one odd record never holds up the projection.
 */
export function positionsOf({ data }: FinishedGame, plies: number): Position[] {
  let position = findVariant(data.variant)?.start(data.options);
  if (!position) return [];
  const positions = [position];
  for (const { move } of data.moves.slice(0, plies)) {
    const played: ReturnType<Position['play']> = position.play(move);
    if (!played.ok) break;
    positions.push((position = played.position));
  }
  return positions;
}
