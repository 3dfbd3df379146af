import type { GameEvent } from '@crownhead/contracts';
import { type GameState, sideOf } from './state.js';

/** Why a take-back or an admin's ruling cannot follow `state`. Undefined if it can. */
export function objectionTo(event: GameEvent, state: GameState): string | undefined {
  const byPlayer = sideOf(state, event.actor) !== undefined;
  if (event.type === 'MovesTakenBack') {
    if (state.setup.mode !== 'computer' || !byPlayer)
      return 'Only a player against the computer takes moves back';
    if (event.data.toPly >= state.position.ply) return 'It takes back no move';
  } else if (byPlayer) return 'Nobody rules on their own game';

  if (event.type === 'GameVoided')
    return state.ending && !state.voided ? undefined : 'A game is voided once, after it has ended';
  if (event.type === 'GameEnded' && event.data.reason === 'stopped' && event.data.winner)
    return 'A stopped game has no winner';
  return state.ending ? 'The game is over' : undefined;
}
