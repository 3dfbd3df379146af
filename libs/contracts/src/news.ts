import * as z from 'zod';
import { ratingCause, ratingPoints } from './rating-events.js';
import { count, instant } from './values.js';

/** A player's news can be read again for this long. */
export const NEWS_KEPT_DAYS = 7;

const item = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z
    .object({
      seq: count.min(1).describe("Counts the player's news, from 1."),
      type: z.literal(type),
      at: instant,
      gameId: z.string().describe('A game that can be read at once.'),
      ...fields,
    })
    .meta({ id: type });

export const newsItem = z
  .discriminatedUnion('type', [
    item('Paired', { ticketId: z.string() }),
    item('InviteAccepted', { code: z.string() }),
    item('RematchOffered', { expiresAt: instant }),
    item('RematchCancelled', {}),
    item('RematchStarted', { previousGameId: z.string() }),
    item('RatingChanged', {
      variant: z.string(),
      before: ratingPoints,
      after: ratingPoints,
      cause: ratingCause,
    }),
  ])
  .meta({ id: 'NewsItem', description: 'Something that a player is told of without asking.' });
export type NewsItem = z.infer<typeof newsItem>;
