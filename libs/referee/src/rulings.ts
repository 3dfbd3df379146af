import type { GameEvent } from '@crownhead/contracts';
import { type GameState, sideOf } from './state.js';

/** Why an admin's ruling cannot follow `state`. Undefined if it can. */
export function objectionTo(event: GameEvent, state: GameState): string | undefined {
  if (sideOf(state, event.actor)) return 'Nobody rules on their own game';
  if (event.type === 'GameVoided')
    return state.ending && !state.voided ? undefined : 'A game is voided once, after it has ended';
  if (event.type === 'GameEnded' && event.data.reason === 'stopped' && event.data.winner)
    return 'A stopped game has no winner';
  return state.ending ? 'The game is over' : undefined;
}
