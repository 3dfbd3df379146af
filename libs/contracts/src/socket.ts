import * as z from 'zod';
import type { GameEvent } from './game-events.js';
import type { NewsItem } from './news.js';
import { eventCursor } from './operations/games.js';
import type { Presence } from './presence.js';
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

/** The messages that only the socket has. Every operation's name is a message too. */
export const SOCKET_MESSAGES = [
  'auth',
  'ping',
  'subscribe',
  'unsubscribe',
  'followNews',
  'unfollowNews',
] as const;
export type SocketMessage = (typeof SOCKET_MESSAGES)[number];

/** The input of `subscribe`. */
export const gameSubscription = eventCursor.extend({ presence: z.boolean().default(false) });

/** Nothing comes after it, so as a cursor it asks for no events. */
export const MAX_SEQ = 2 ** 31 - 1;

export type FrameId = string | number;

/**
 * The ack of a game command (a move, a resignation, an offer or its answer) has the game's `seq`
 * after it, since the subscription carries the rest. That of any other operation has its `result`.
 * Frames beyond `ack`, `error` and `event` come only to a socket that has asked for them.
 */
export type ServerFrame =
  | { type: 'ack'; id: FrameId; seq?: number; result?: unknown }
  | ({ type: 'error'; id: FrameId | null } & Refusal)
  | { type: 'event'; event: GameEvent }
  | { type: 'presence'; gameId: string; presence: Presence }
  | { type: 'news'; news: NewsItem }
  | ({ type: 'newsEnded' } & Refusal);
