import * as z from 'zod';
import { correctionReason } from './admin-events.js';
import { gameIdText } from './game-id.js';
import { abortReason, count, gameSetup, instant, resultReason, side } from './values.js';

/** The actor of events that no player or admin caused. */
export const SYSTEM_ACTOR = 'system';

const milliseconds = z.int().min(0);
const deadline = instant.describe('When the game ends, unless another event comes first.');
const downtimeMs = milliseconds.describe("The partition's total downtime at this event.");

const gameEvent = <Type extends string, Data extends z.ZodRawShape>(type: Type, data: Data) =>
  z
    .object({
      gameId: gameIdText,
      seq: count.min(1),
      type: z.literal(type),
      version: z.literal(1),
      at: instant,
      actor: z.string().describe('The id of a player or an admin, "operator" or "system".'),
      commandId: z.string(),
      data: z.object(data),
      hash: z.string().describe('SHA-256 of the previous hash and this event without its hash.'),
    })
    .meta({ id: type });

export const gameEnding = z.object({
  winner: side.nullable(),
  reason: z.enum([...resultReason.options, ...abortReason.options]),
  repeatedPlies: z.array(count).optional(),
});
export type GameEnding = z.infer<typeof gameEnding>;

/** Released events are permanent: a change of meaning needs a new `version` beside the old one. */
export const gameEventSchema = z
  .discriminatedUnion('type', [
    gameEvent('GameCreated', { ...gameSetup.shape, rulesVersion: count, deadline, downtimeMs }),
    gameEvent('MovePlayed', {
      ply: count,
      side,
      move: z.string(),
      captured: z.array(z.string()).optional(),
      sums: z.array(z.string()).optional().describe('Cờ toán: the sums that reach the square.'),
      spentMs: milliseconds.describe('The length of the turn, less outage and lag credit.'),
      lagMs: milliseconds.describe('Network lag that was credited.'),
      clock: z
        .object({ mainMs: milliseconds, periods: count })
        .nullable()
        .describe("The mover's clock after the move."),
      deadline,
      downtimeMs,
    }),
    gameEvent('ClockCredited', { side, creditMs: milliseconds, deadline, downtimeMs }),
    gameEvent('DrawOffered', { side, deadline }),
    gameEvent('DrawDeclined', { side, offerSeq: count, deadline }),
    gameEvent('MovesTakenBack', { toPly: count, deadline, downtimeMs }),
    gameEvent('GameEnded', {
      ...gameEnding.shape,
      correctionReason: correctionReason.optional().describe('Where an admin ended the game.'),
    }),
    gameEvent('GameVoided', { reason: correctionReason }),
  ])
  .meta({ id: 'GameEvent' });

export type GameEvent = z.infer<typeof gameEventSchema>;
export type GameEventType = GameEvent['type'];
export type EventOf<Type extends GameEventType> = Extract<GameEvent, { type: Type }>;
