import * as z from 'zod';
import { count, timeControl } from '../values.js';
import { operation } from './declaration.js';

/** A quick match may have any clock, so there can be as many queues as tickets. */
export const QUEUES_LISTED = 100;

const online = z
  .object({
    players: count.describe('Players with an open socket, each counted once.'),
    sockets: count.describe('Open sockets of both kinds, with a player or without.'),
    gateways: count.describe('The gateways whose counts these are.'),
  })
  .meta({ id: 'Online', description: 'Who is connected, as the gateways said within 15 s.' });
export type Online = z.infer<typeof online>;

const queue = z
  .object({
    variant: z.string(),
    rated: z.boolean(),
    timeControl,
    waiting: count,
    longestWaitMs: z.int().min(0).describe('How long its oldest ticket has waited so far.'),
  })
  .meta({ id: 'Queue', description: 'The waiting tickets that can be paired with each other.' });
export type QueueCount = z.infer<typeof queue>;

const census = {
  owner: 'matchmaking',
  access: 'analyst',
  budget: 'reports',
  input: z.strictObject({}),
  refusals: [],
} as const;

export const censusOperations = {
  getOnline: operation({
    ...census,
    summary: 'Count the players who are online, over all gateways',
    route: { method: 'GET', path: '/v1/census/online', status: 200 },
    graphql: { field: 'online' },
    output: online,
  }),
  getQueues: operation({
    ...census,
    summary: 'Count the players who wait for an opponent, in all and by queue',
    route: { method: 'GET', path: '/v1/census/queues', status: 200 },
    graphql: { field: 'queues' },
    output: z
      .object({
        waiting: count.describe('In every queue, listed or not.'),
        queues: z.array(queue).describe(`The ${QUEUES_LISTED} fullest, the fullest first.`),
      })
      .meta({ id: 'Queues', description: 'Who waits for an opponent now.' }),
  }),
};
