import * as z from 'zod';
import { correctionReason } from './admin-events.js';
import { gameEnding } from './game-events.js';
import { gameIdText } from './game-id.js';
import { count, gameSetup, instant } from './values.js';

export interface TopicSettings {
  /** `per-game` topics all have the installation's number of partitions. */
  readonly partitions: number | 'per-game';
  /** Null keeps records forever. */
  readonly retentionMs: number | null;
}

const WEEK_MS = 7 * 24 * 3_600_000;

export const TOPICS = {
  'game.commands': { partitions: 'per-game', retentionMs: WEEK_MS },
  'game.events': { partitions: 'per-game', retentionMs: null },
  'game.lifecycle': { partitions: 'per-game', retentionMs: null },
  'auth.events': { partitions: 1, retentionMs: null },
  'rating.events': { partitions: 1, retentionMs: null },
  'matchmaking.events': { partitions: 1, retentionMs: null },
  'admin.events': { partitions: 1, retentionMs: null },
  'dead.letters': { partitions: 1, retentionMs: null },
} as const satisfies Record<string, TopicSettings>;
export type Topic = keyof typeof TOPICS;

const ofGame = { gameId: gameIdText, seq: count, version: z.literal(1), at: instant };

/** A record of `game.lifecycle`. It carries the `seq` of the event that it is derived from. */
export const lifecycleRecord = z.discriminatedUnion('type', [
  z.object({ ...ofGame, type: z.literal('GameStarted'), data: gameSetup }),
  z.object({
    ...ofGame,
    type: z.literal('GameFinished'),
    data: z.object({
      ...gameSetup.shape,
      ...gameEnding.shape,
      startedAt: instant,
      moves: z.array(z.object({ move: z.string(), spentMs: z.int() })),
    }),
  }),
  z.object({
    ...ofGame,
    type: z.literal('GameVoided'),
    data: z.object({ ...gameSetup.shape, reason: correctionReason }),
  }),
]);
export type LifecycleRecord = z.infer<typeof lifecycleRecord>;
