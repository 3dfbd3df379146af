import type { EventOf, LifecycleRecord } from '@crownhead/contracts';
import { toInstant } from '@crownhead/contracts';
import { type GameState, pliesOf } from '@crownhead/referee';

/** What services that never read single moves are told. `state` is the game after the event. */
export function lifecycleOf(
  event: EventOf<'GameCreated' | 'GameEnded' | 'GameVoided'>,
  state: GameState,
): LifecycleRecord {
  const { gameId, seq, at } = event;
  const envelope = { gameId, seq, version: 1, at } as const;
  if (event.type === 'GameCreated') return { ...envelope, type: 'GameStarted', data: state.setup };
  if (event.type === 'GameVoided')
    return { ...envelope, type: 'GameVoided', data: { ...state.setup, ...event.data } };
  const { correctionReason, ...ending } = event.data;
  const moves = pliesOf(state).map(({ move, spentMs }) => ({ move, spentMs }));
  const data = { ...state.setup, ...ending, startedAt: toInstant(state.createdAt), moves };
  return { ...envelope, type: 'GameFinished', data };
}
