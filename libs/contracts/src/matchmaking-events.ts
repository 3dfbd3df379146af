import * as z from 'zod';
import { gameIdText } from './game-id.js';
import { computerLevel, count, instant, timeControl } from './values.js';

const ofTicket = {
  ticketId: z.string(),
  seq: count.min(1),
  version: z.literal(1),
  at: instant,
  playerId: z.string(),
  variant: z.string(),
  rated: z.boolean(),
  timeControl,
  rating: z.int32().describe("The player's rating in the variant when they queued."),
  waitedMs: z.int().min(0),
};

/** A record of `matchmaking.events`: how one ticket's wait ended. Two people's pairing makes two. */
export const matchmakingEvent = z.discriminatedUnion('type', [
  z.object({
    ...ofTicket,
    type: z.literal('TicketMatched'),
    gameId: gameIdText,
    opponent: z.object({ id: z.string(), computer: computerLevel.nullable() }),
  }),
  z.object({ ...ofTicket, type: z.literal('TicketCancelled') }),
  z.object({ ...ofTicket, type: z.literal('TicketExpired') }),
]);
export type MatchmakingEvent = z.infer<typeof matchmakingEvent>;
