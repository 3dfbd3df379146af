import type { GameEvent } from './game-events.js';
import type { Refusal } from './refusals.js';

export const SOCKET_PATH = '/v1/ws';

export const LIMITS = {
  /** Of an HTTP body, and of a WebSocket message. */
  requestBytes: 65_536,
  idempotencyKeyLength: 200,
  takeBacksPerGame: 200,
  subscriptionsPerSocket: 1_000,
  /** What a socket may leave unread before it is closed. */
  unreadBytes: 4 * 1_048_576,
  /** A request gets its answer, or `unavailable`, within this time. */
  answerMs: 3_000,
} as const;

export type FrameId = string | number;

/**
 * The ack of a game command (a move, a resignation, an offer or its answer) has the game's `seq`
 * after it, since the subscription carries the rest. That of any other operation has its `result`.
 */
export type ServerFrame =
  | { type: 'ack'; id: FrameId; seq?: number; result?: unknown }
  | ({ type: 'error'; id: FrameId | null } & Refusal)
  | { type: 'event'; event: GameEvent };
