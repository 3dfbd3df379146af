import type { EventOf, GameEvent } from '@crownhead/contracts';
import type { Side } from './sides.js';

export type PlayedMove = EventOf<'MovePlayed'>['data'] & {
  readonly seq: number;
  readonly heardAt: number;
};

/** What a game's events tell, and the game itself does not. Times are `performance.now()`'s. */
export interface History {
  readonly seq: number;
  /** Without those that were taken back. */
  readonly moves: readonly PlayedMove[];
  /** Of the last take-back, or 0. */
  readonly takeBackSeq: number;
  /** Who has offered a draw in this position, which each side may do once. */
  readonly offeredBy: readonly Side[];
  /** Who has declined a draw in this position. */
  readonly declinedBy?: Side;
  /** The last deadline, and when the server set it. */
  readonly deadline?: { readonly due: string; readonly setAt: string; readonly heardAt: number };
}

const NO_OFFERS = { offeredBy: [], declinedBy: undefined };

export const NO_HISTORY: History = { seq: 0, moves: [], takeBackSeq: 0, ...NO_OFFERS };

function changeBy(event: GameEvent, { moves, offeredBy }: History, heardAt: number) {
  const { seq } = event;
  switch (event.type) {
    case 'MovePlayed':
      return { moves: [...moves, { ...event.data, seq, heardAt }], ...NO_OFFERS };
    case 'MovesTakenBack':
      return { moves: moves.slice(0, event.data.toPly), takeBackSeq: seq, ...NO_OFFERS };
    case 'DrawOffered':
      return { offeredBy: [...offeredBy, event.data.side], declinedBy: undefined };
    case 'DrawDeclined':
      return { declinedBy: event.data.side };
    default:
      return {};
  }
}

export function withEvent(history: History, event: GameEvent, heardAt: number): History {
  const { seq, at, data } = event;
  const deadline = 'deadline' in data ? { due: data.deadline, setAt: at, heardAt } : undefined;
  return { ...history, ...changeBy(event, history, heardAt), seq, deadline };
}
