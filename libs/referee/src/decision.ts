import { type EventOf, type GameEventType, type Refusal, toInstant } from '@crownhead/contracts';
import { NO_HASH, seal, type SealedEvent, type UnsealedEvent } from './chain.js';
import type { GameState } from './state.js';
import type { Moment } from './turn.js';

/** Who asks, with which command, and when the command reached the game's owner. */
export interface Context extends Moment {
  readonly actor: string;
  readonly commandId: string;
  /** To the actor and back, in whole ms, as the gateway measured it. Absent where it has not. */
  readonly roundTripMs?: number;
}

/** A late command is refused and still has an event: the end of the game. */
export interface Decision {
  readonly state: GameState;
  readonly events: readonly SealedEvent[];
  readonly refusal?: Refusal;
}

/** Chains an event to the one before. The keys are in canonical order, which `seal` relies on. */
export function nextEvent<Type extends GameEventType>(
  previous: Pick<GameState, 'id' | 'seq' | 'hash'>,
  { actor, commandId, now }: Context,
  type: Type,
  data: EventOf<Type>['data'],
) {
  const { id: gameId, seq, hash } = previous;
  const event = {
    actor,
    at: toInstant(now),
    commandId,
    data,
    gameId,
    seq: seq + 1,
    type,
    version: 1,
  };
  return seal(hash, event as UnsealedEvent) as SealedEvent & { readonly event: EventOf<Type> };
}

export const beforeCreation = (id: string) => ({ id, seq: 0, hash: NO_HASH });
