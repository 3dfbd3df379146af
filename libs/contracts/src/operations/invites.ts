import * as z from 'zod';
import { gameOptions, instant, player, sideChoice, timeControl } from '../values.js';
import { operation } from './declaration.js';
import { startedGame } from './games.js';

const byCode = z.strictObject({ code: z.string().max(100) });

const invite = z
  .object({
    code: z.string(),
    url: z.string().describe('The link to send to a friend.'),
    status: z.enum(['open', 'accepted', 'expired', 'cancelled']).meta({ id: 'InviteStatus' }),
    host: player,
    side: sideChoice.describe("The host's side."),
    variant: z.string(),
    timeControl,
    options: gameOptions,
    expiresAt: instant,
    gameId: z.string().optional(),
  })
  .meta({ id: 'Invite' });
export type Invite = z.infer<typeof invite>;

export const inviteOperations = {
  createInvite: operation({
    summary: 'Make a friend link, good for one taker and 24 hours',
    owner: 'matchmaking',
    route: { method: 'POST', path: '/v1/invites', status: 201 },
    graphql: { field: 'createInvite' },
    access: 'player',
    budget: 'writes',
    shed: 'first',
    input: z.strictObject({
      variant: z.string().max(100),
      timeControl: timeControl.optional().describe('By default 5 minutes, then 3 periods of 30 s.'),
      options: gameOptions.optional(),
      side: sideChoice.optional().describe("The host's side; random by default."),
    }),
    output: invite,
    refusals: ['unknown_variant', 'invalid_options', 'idempotency_key_reused'],
    playersIn: ({ host }) => [host],
  }),
  getInvite: operation({
    summary: 'Read a friend link, without taking its seat',
    owner: 'matchmaking',
    route: { method: 'GET', path: '/v1/invites/:code', status: 200 },
    graphql: { field: 'invite' },
    access: 'anyone',
    budget: 'reads',
    input: byCode,
    output: invite,
    refusals: ['invite_not_found'],
    playersIn: ({ host }) => [host],
  }),
  acceptInvite: operation({
    summary: "Take a friend link's seat; the same player gets the same game again",
    owner: 'matchmaking',
    route: { method: 'POST', path: '/v1/invites/:code/accept', status: 201 },
    graphql: { field: 'acceptInvite' },
    access: 'player',
    budget: 'writes',
    shed: 'first',
    input: byCode,
    output: startedGame,
    refusals: [
      'invite_not_found',
      'invite_expired',
      'invite_cancelled',
      'invite_taken',
      'own_invite',
      'unknown_variant',
    ],
  }),
  cancelInvite: operation({
    summary: 'Close your friend link, or learn of the game if its seat was taken first',
    owner: 'matchmaking',
    route: { method: 'DELETE', path: '/v1/invites/:code', status: 200 },
    graphql: { field: 'cancelInvite' },
    access: 'player',
    budget: 'writes',
    input: byCode,
    output: invite,
    refusals: ['invite_not_found', 'forbidden'],
    playersIn: ({ host }) => [host],
  }),
};
