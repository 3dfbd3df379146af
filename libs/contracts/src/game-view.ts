import * as z from 'zod';
import { presenceSchema } from './presence.js';
import {
  abortReason,
  bothSides,
  computerLevel,
  count,
  gameMode,
  gameOptions,
  instant,
  player,
  resultReason,
  side,
  timeControl,
} from './values.js';

const seat = z
  .object({
    ...player.shape,
    colour: z.string(),
    bot: z.boolean(),
    level: computerLevel.nullable().describe('Null for a person.'),
  })
  .meta({ id: 'Seat' });

export const sideClock = z
  .object({
    mainMs: count,
    periods: count.describe('Byo-yomi periods left, the current one included.'),
    periodMs: count.describe('What is left of the current or next period.'),
    phase: z.enum(['main', 'byoyomi']).meta({ id: 'ClockPhase' }),
  })
  .meta({ id: 'SideClock' });

const clock = z
  .object({
    ...bothSides(sideClock).shape,
    running: side.nullable().describe('Null until both sides have moved, and after the end.'),
    deadline: instant.nullable().describe('A move received at or after this time is late.'),
    serverTime: instant.describe('The moment at which both clocks were read.'),
  })
  .meta({ id: 'Clock' });

const piece = z
  .object({
    square: z.string(),
    side,
    kind: z.enum(['man', 'king', 'number']).meta({ id: 'PieceKind' }),
    value: count.optional(),
  })
  .meta({ id: 'Piece' });

const moveDetail = z
  .object({
    move: z.string().describe('As in `legalMoves`. A move with several routes has a detail each.'),
    path: z.array(z.string()).describe('The start, then each landing square.'),
    captured: z.array(z.string()).describe('The piece taken on the way to each landing square.'),
    sums: z.array(z.string()).optional().describe('Cờ toán: the sums that reach the square.'),
  })
  .meta({ id: 'MoveDetail', description: 'One route of a legal capture.' });
export type MoveDetail = z.infer<typeof moveDetail>;

const drawCounter = z
  .object({
    rule: z.enum(['quiet_plies', 'ending_limit', 'ply_limit']).meta({ id: 'DrawRule' }),
    pliesLeft: count,
  })
  .meta({ id: 'DrawCounter' });

const result = z
  .object({
    winner: side.nullable(),
    reason: resultReason,
    repeatedPlies: z.array(count).optional(),
  })
  .meta({ id: 'Result' });

export const gameSchema = z
  .object({
    id: z.string(),
    variant: z.string(),
    options: gameOptions,
    timeControl,
    mode: gameMode,
    status: z.enum(['playing', 'finished', 'aborted', 'voided']).meta({ id: 'GameStatus' }),
    createdAt: instant,
    seq: count.describe('The last event that this state includes.'),
    ply: count.describe('Moves played so far.'),
    turn: side,
    fen: z.string(),
    lastMove: z.string().nullable(),
    legalMoves: z.array(z.string()),
    mustCapture: z
      .array(z.string())
      .describe('The squares of the pieces of which one must capture.'),
    moveDetails: z.array(moveDetail).describe('Every route of every legal capture.'),
    pieces: z.array(piece),
    score: bothSides(count).meta({ id: 'Score' }).nullable(),
    drawCounter,
    drawOffer: z.object({ by: side, seq: count }).meta({ id: 'DrawOffer' }).nullable(),
    players: bothSides(seat).meta({ id: 'Seats' }),
    clock: clock.nullable().describe('Null in a game with no clock.'),
    result: result.nullable(),
    abortReason: abortReason.nullable(),
    presence: presenceSchema
      .optional()
      .describe("Absent from a command's answer, and while the game cannot be played."),
  })
  .meta({ id: 'Game' });
export type Game = z.infer<typeof gameSchema>;
