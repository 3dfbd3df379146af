import * as z from 'zod';
import { gameMode } from '../values.js';

const date = z.iso
  .date('It must be a date, such as 2030-01-31')
  .refine((text) => text >= '1970' && text < '3000', 'The year must be from 1970 to 2999');

/** What game search and every statistic can be narrowed by. A game is dated by its start. */
export const gameFilters = {
  from: date.optional().describe('The first date, such as 2030-01-31, in `timeZone`.'),
  to: date.optional().describe('The last date, which is included.'),
  timeZone: z.string().max(100).default('UTC').describe('An IANA name, such as Asia/Ho_Chi_Minh.'),
  variant: z.string().max(100).optional(),
  mode: gameMode.optional(),
};
export type GameFilters = z.output<z.ZodObject<typeof gameFilters>>;

export const anAnalystsRead = {
  owner: 'analytics',
  access: 'analyst',
  budget: 'reports',
  refusals: ['unknown_variant'],
} as const;
