import * as z from 'zod';
import { refusalCode } from './refusals.js';
import { count, instant, side } from './values.js';

export const INCIDENTS_KEPT_DAYS = 90;

/** Refusals that are the platform's doing, whatever the move was. */
export const refusedByUs = z.enum([
  'rate_limited',
  'shed',
  'unanswered',
  'delayed',
  'lapsed_token',
  'fault',
]);

export const refusalKind = z.enum(['late', 'against_rules', ...refusedByUs.options]);
export type RefusalKind = z.infer<typeof refusalKind>;

export const incidentSchema = z
  .object({
    at: instant.describe('When it reached us.'),
    side,
    kind: z.enum(['connected', 'disconnected', ...refusalKind.options]).meta({
      id: 'IncidentKind',
      description: 'A player came or went, or why their move was refused.',
    }),
    code: refusalCode.nullable().describe('What the player was told of a refused move.'),
    ply: count.nullable().describe('The number that a refused move gave itself.'),
    count: count.describe('More than 1 where the same refusal came again within a second.'),
    lastAt: instant.describe('When the last of those reached us.'),
  })
  .meta({
    id: 'Incident',
    description: "A seated player's coming or going, or a move of theirs that was refused.",
  });
export type Incident = z.infer<typeof incidentSchema>;

/** On its way to the record. The move itself is the player's own text, and is left out. */
export const refusedMove = z.object({
  gameId: z.string(),
  playerId: z.string(),
  kind: refusalKind,
  code: refusalCode,
  /** 0 where the request gave none that could be read. */
  ply: count,
  /** In ms since 1970. */
  at: z.int(),
  lastAt: z.int(),
  count,
});
export type RefusedMove = z.infer<typeof refusedMove>;
