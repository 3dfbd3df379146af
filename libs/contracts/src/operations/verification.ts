import * as z from 'zod';
import { count, instant } from '../values.js';
import { operation } from './declaration.js';
import { pageFields, pageOf } from './paging.js';
import { keySet } from './sessions.js';

const gameId = z.string().max(100);
const verificationId = z.string().max(100);
const time = z.iso.datetime({ offset: true });

const fault = z
  .object({
    number: count.describe("Counts a verification's faults, from 1."),
    gameId: z.string(),
    seq: count.describe('The first event that is wrong or missing.'),
    kind: z.enum(['replay', 'signature', 'topic']).meta({
      id: 'VerificationFaultKind',
      description: 'The check that failed: chain, rules and clock; signature; or the second copy.',
    }),
    message: z.string(),
  })
  .meta({ id: 'VerificationFault', description: 'The first fault of a game.' });
export type VerificationFault = z.infer<typeof fault>;

const verification = z
  .object({
    id: z.string(),
    status: z.enum(['queued', 'running', 'passed', 'faulty', 'failed', 'cancelled']).meta({
      id: 'VerificationStatus',
      description: '`passed` and `faulty` are verdicts. `failed` means that none could be reached.',
    }),
    gameId: z.string().nullable(),
    from: instant.nullable(),
    to: instant.nullable(),
    variant: z.string().nullable(),
    progress: z.number().describe('From 0 to 1.'),
    games: count.describe('Games checked so far.'),
    events: z.int().describe('Their events.'),
    faults: count.describe('Games found at fault so far.'),
    firstFault: fault.nullable(),
    failure: z.string().nullable().describe('Why it `failed`.'),
    createdAt: instant,
    finishedAt: instant.nullable(),
  })
  .meta({ id: 'Verification', description: 'A check of one game, or of a range of games.' });
export type VerificationReport = z.infer<typeof verification>;

const forAnyone = { owner: 'game', access: 'anyone', budget: 'reads' } as const;
const forAdmins = { owner: 'game', access: 'admin' } as const;
const ONE_VERIFICATION = '/v1/audit/verifications/:verificationId';

export const verificationOperations = {
  getGameLog: operation({
    ...forAnyone,
    summary: "Read an ended game's signed log: an event a line, then the signature",
    route: { method: 'GET', path: '/v1/games/:gameId/log', status: 200, mediaType: 'text/plain' },
    graphql: { field: 'gameLog' },
    input: z.strictObject({ gameId }),
    output: z.string(),
    refusals: ['game_not_found', 'game_in_play'],
  }),
  listAuditKeys: operation({
    ...forAnyone,
    summary: 'List the public keys that have signed games',
    route: { method: 'GET', path: '/v1/audit/keys', status: 200 },
    graphql: { field: 'auditKeys' },
    input: z.strictObject({}),
    output: keySet,
    refusals: [],
  }),
  verifyGame: operation({
    ...forAdmins,
    summary: 'Verify a game, waiting up to 1.5 s for the verdict',
    route: { method: 'POST', path: '/v1/games/:gameId/verifications', status: 201 },
    graphql: { field: 'verifyGame' },
    budget: 'writes',
    shed: 'first',
    input: z.strictObject({ gameId }),
    output: verification,
    refusals: ['game_not_found'],
  }),
  verifyGames: operation({
    ...forAdmins,
    summary: 'Start to verify the games that were created in a period, or all of them',
    route: { method: 'POST', path: '/v1/audit/verifications', status: 201 },
    graphql: { field: 'verifyGames' },
    budget: 'writes',
    shed: 'first',
    input: z.strictObject({
      from: time.optional().describe('Games created at this time or later.'),
      to: time.optional().describe('Games created before this time.'),
      variant: z.string().max(100).optional(),
    }),
    output: verification,
    refusals: ['unknown_variant'],
  }),
  getVerification: operation({
    ...forAdmins,
    summary: "Read a verification's progress or verdict",
    route: { method: 'GET', path: ONE_VERIFICATION, status: 200 },
    graphql: { field: 'verification', argumentNames: { verificationId: 'id' } },
    budget: 'reports',
    input: z.strictObject({ verificationId }),
    output: verification,
    refusals: ['verification_not_found'],
  }),
  listVerificationFaults: operation({
    ...forAdmins,
    summary: 'List the games that a verification has found at fault',
    route: { method: 'GET', path: `${ONE_VERIFICATION}/faults`, status: 200 },
    graphql: { field: 'verificationFaults' },
    budget: 'reports',
    input: z.strictObject({ verificationId, ...pageFields }),
    output: pageOf(fault, 'VerificationFaultPage'),
    cursorAfter: ({ number }) => String(number),
    refusals: ['verification_not_found'],
  }),
  cancelVerification: operation({
    ...forAdmins,
    summary: 'Stop a verification, unless it has finished',
    route: { method: 'DELETE', path: ONE_VERIFICATION, status: 200 },
    graphql: { field: 'cancelVerification' },
    budget: 'writes',
    input: z.strictObject({ verificationId }),
    output: verification,
    refusals: ['verification_not_found'],
  }),
};
