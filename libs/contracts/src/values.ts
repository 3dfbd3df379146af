import { RULE_ENDINGS } from '@crownhead/rules';
import * as z from 'zod';

const SECOND = 1_000;
const HOUR = 3_600_000;

export const side = z.enum(['first', 'second']).meta({ id: 'Side' });

export const bothSides = <Schema extends z.ZodType>(schema: Schema) =>
  z.object({ first: schema, second: schema });

export const instant = z.iso.datetime();

/** Counts stay within GraphQL's Int and Postgres's integer. */
export const count = z.int32().min(0);

export const timeControl = z
  .discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('byoyomi'),
      mainMs: count.max(24 * HOUR),
      periods: count.min(1).max(100),
      periodMs: count.min(SECOND).max(HOUR),
    }),
    z.strictObject({
      kind: z.literal('fischer'),
      mainMs: count.min(SECOND).max(24 * HOUR),
      incrementMs: count.max(HOUR),
    }),
    z.strictObject({ kind: z.literal('none') }),
  ])
  .meta({ id: 'TimeControl' });

export const gameOptions = z
  .strictObject({
    pointsToWin: count
      .nullable()
      .optional()
      .describe('Cờ toán: 10, 15, 20, or null for no target.'),
    menCaptureBackward: z.boolean().optional().describe('Filipino: true by default.'),
    flyingKings: z.boolean().optional().describe('Filipino: true by default.'),
  })
  .meta({ id: 'GameOptions' });

export const resultReason = z
  .enum([...RULE_ENDINGS, 'resignation', 'timeout', 'agreement', 'adjudication'])
  .meta({ id: 'ResultReason' });

export const abortReason = z
  .enum(['no_first_move', 'abandoned', 'stopped'])
  .meta({ id: 'AbortReason' });

export const gameMode = z.enum(['friend', 'quick', 'ranked', 'computer']).meta({ id: 'GameMode' });

export const computerLevel = z.enum(['easy', 'normal', 'hard']).meta({ id: 'ComputerLevel' });

export const sideChoice = z.enum([...side.options, 'random']).meta({ id: 'SideChoice' });

export const playerIdText = z.string().regex(/^[\w-]{1,64}$/);

/** Everything that is settled before a game starts. */
export const gameSetup = z.object({
  variant: z.string(),
  options: gameOptions,
  timeControl,
  mode: gameMode,
  players: bothSides(
    z.object({
      id: playerIdText,
      computer: computerLevel.nullable(),
    }),
  ),
});
export type GameSetup = z.infer<typeof gameSetup>;

export const player = z
  .object({
    id: z.string(),
    nickname: z
      .string()
      .nullable()
      .describe('Null once erased, and while names cannot be looked up.'),
  })
  .meta({ id: 'Player' });
export type Player = z.infer<typeof player>;
