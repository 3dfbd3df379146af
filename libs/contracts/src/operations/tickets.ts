import * as z from 'zod';
import { instant, timeControl } from '../values.js';
import { operation } from './declaration.js';

const ticket = z
  .object({
    id: z.string(),
    status: z
      .enum(['waiting', 'matched', 'cancelled', 'expired'])
      .meta({ id: 'TicketStatus', description: 'Only a `waiting` ticket can still change.' }),
    variant: z.string(),
    rated: z.boolean(),
    timeControl,
    createdAt: instant,
    gameId: z.string().optional().describe('Once the ticket is `matched`.'),
  })
  .meta({ id: 'Ticket', description: "A player's place in a queue for an opponent." });
export type Ticket = z.infer<typeof ticket>;

const ownTicket = {
  owner: 'matchmaking',
  access: 'player',
  // Not `id`, which on the socket is the frame's own.
  input: z.strictObject({ ticketId: z.string().max(100) }),
  output: ticket,
  refusals: ['ticket_not_found'],
} as const;

export const ticketOperations = {
  createTicket: operation({
    summary: 'Queue for a quick match or a ranked game',
    owner: 'matchmaking',
    route: { method: 'POST', path: '/v1/tickets', status: 201 },
    graphql: { field: 'createTicket' },
    access: 'player',
    budget: 'writes',
    shed: 'first',
    input: z.strictObject({
      variant: z.string().max(100),
      rated: z.boolean().default(false).describe('A rated game needs sign-in.'),
      timeControl: timeControl
        .optional()
        .describe('By default, and always when rated, 5 minutes and then 3 periods of 30 s.'),
    }),
    output: ticket,
    refusals: [
      'unknown_variant',
      'sign_in_required',
      'already_queued',
      'too_many_aborts',
      'idempotency_key_reused',
    ],
  }),
  getTicket: operation({
    ...ownTicket,
    summary: 'Read your ticket, which keeps it alive',
    route: { method: 'GET', path: '/v1/tickets/:ticketId', status: 200 },
    graphql: { field: 'ticket', argumentNames: { ticketId: 'id' } },
    budget: 'reads',
    shed: 'last',
  }),
  cancelTicket: operation({
    ...ownTicket,
    summary: 'Leave the queue, or learn of the game if the pairing came first',
    route: { method: 'DELETE', path: '/v1/tickets/:ticketId', status: 200 },
    graphql: { field: 'cancelTicket', argumentNames: { ticketId: 'id' } },
    budget: 'writes',
    shed: 'last',
  }),
};
