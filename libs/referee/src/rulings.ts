import type { GameEvent, Refusal, Ruling } from '@crownhead/contracts';
import { creditOutage, end, GAME_OVER, record, refusal, unchanged } from './decide.js';
import type { Context, Decision } from './decision.js';
import { type GameState, sideOf } from './state.js';
import { verdictOf } from './view.js';

const OWN_GAME = refusal('own_game', 'Nobody rules on their own game.');
const IN_PLAY = refusal('game_in_play', 'A game is voided after it has ended.');
const NO_RESULT = refusal('no_result', 'The game was aborted, so it has no result to void.');

function obstacleTo(type: Ruling['type'], state: GameState, actor: string): Refusal | undefined {
  if (sideOf(state, actor)) return OWN_GAME;
  if (type === 'EndGame') return state.ending ? GAME_OVER : undefined;
  const { status } = verdictOf(state);
  if (status === 'playing') return IN_PLAY;
  return status === 'aborted' ? NO_RESULT : undefined;
}

/** Takes it that the actor is an admin. To void a void game is no fault, and changes nothing. */
export function rule(state: GameState, ruling: Ruling, context: Context): Decision {
  const obstacle = obstacleTo(ruling.type, state, context.actor);
  if (obstacle) return { ...unchanged(state), refusal: obstacle };
  if (ruling.type === 'VoidGame')
    return state.voided
      ? unchanged(state)
      : record(unchanged(state), context, 'GameVoided', { reason: ruling.reason });
  const { outcome, reason } = ruling;
  // Credited first, so that the clocks which the game ends with charge nobody for an outage.
  return end(creditOutage(state, context), context, {
    winner: outcome === 'draw' || outcome === 'abort' ? null : outcome,
    reason: outcome === 'abort' ? 'stopped' : 'adjudication',
    correctionReason: reason,
  });
}

/** The ruling that an event records, if it records one. */
export function rulingIn({ type, data }: GameEvent): Ruling | undefined {
  if (type === 'GameVoided') return { type: 'VoidGame', reason: data.reason };
  if (type !== 'GameEnded' || !data.correctionReason) return undefined;
  const outcome = data.reason === 'stopped' ? 'abort' : (data.winner ?? 'draw');
  return { type: 'EndGame', outcome, reason: data.correctionReason };
}

/** Why an admin's ruling cannot follow `state`. Undefined if it can. */
export function objectionTo(event: GameEvent, state: GameState): string | undefined {
  if (sideOf(state, event.actor)) return 'Nobody rules on their own game';
  if (event.type === 'GameVoided') {
    if (!state.ending || state.voided) return 'A game is voided once, after it has ended';
    return obstacleTo('VoidGame', state, event.actor) && 'An aborted game has no result to void';
  }
  if (event.type !== 'GameEnded') return 'A ruling ends a game or voids it';
  if (event.data.reason === 'stopped' && event.data.winner) return 'A stopped game has no winner';
  return state.ending ? 'The game is over' : undefined;
}
