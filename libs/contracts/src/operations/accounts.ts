import * as z from 'zod';
import { role } from '../accounts.js';
import { correctionReason } from '../admin-events.js';
import { instant, player } from '../values.js';
import { operation } from './declaration.js';
import { pageFields, pageOf } from './paging.js';
import { displayName } from './sessions.js';

export const API_KEYS_PER_PLAYER = 20;

export const idText = z.string().regex(/^[\w-]{1,64}$/, 'is not an id');
const nothing = z.strictObject({});

export const account = z
  .object({
    id: z.string(),
    nickname: z.string(),
    signedIn: z.boolean().describe('False for a guest.'),
    roles: z.array(role),
    createdAt: instant,
  })
  .meta({ id: 'Account', description: 'A player, as they and admins see them.' });
export type Account = z.infer<typeof account>;

const apiKey = z
  .object({ id: z.string(), name: z.string(), createdAt: instant })
  .meta({ id: 'ApiKey', description: 'Lets a program act as a player, until it is revoked.' });
export type ApiKey = z.infer<typeof apiKey>;

export const accountData = z
  .object({
    account,
    identity: z
      .object({ issuer: z.string(), subject: z.string() })
      .meta({ id: 'Identity', description: "A player's id at the provider of their sign-in." })
      .nullable(),
    sessions: z.array(
      z
        .object({ id: z.string(), renewedAt: instant })
        .meta({ id: 'OpenSession', description: 'A session that has not been signed out.' }),
    ),
    apiKeys: z.array(apiKey),
    ban: z
      .object({ reason: correctionReason, bannedAt: instant })
      .meta({ id: 'OwnBan', description: 'A ban, without the admin who made it.' })
      .nullable(),
    notes: z.array(
      z
        .object({ text: z.string(), createdAt: instant })
        .meta({ id: 'OwnNote', description: 'A note on the player, without its author.' }),
    ),
    gamesUrl: z.string().describe("Lists the player's games, which hold nothing personal."),
    ratingsUrl: z.string().describe("Lists the player's ratings."),
    newsUrl: z.string().describe("Lists the player's news, given their token."),
  })
  .meta({ id: 'AccountData', description: 'All the personal data that is kept of a player.' });

export const erasure = z
  .object({ erasedAt: instant })
  .meta({ id: 'Erasure', description: 'The end of an account.' });

const roleChange = {
  owner: 'auth',
  access: 'admin',
  budget: 'writes',
  input: z.strictObject({ playerId: idText, role }),
  output: account,
  refusals: ['player_not_found'],
} as const;

export const accountOperations = {
  getAccount: operation({
    summary: 'Read your own account',
    owner: 'auth',
    route: { method: 'GET', path: '/v1/me', status: 200 },
    graphql: { field: 'me' },
    access: 'player',
    budget: 'reads',
    shed: 'last',
    input: nothing,
    output: account,
    refusals: [],
  }),
  getPlayer: operation({
    summary: 'Read a player',
    owner: 'auth',
    route: { method: 'GET', path: '/v1/players/:playerId', status: 200 },
    graphql: { field: 'player', argumentNames: { playerId: 'id' } },
    access: 'anyone',
    budget: 'reads',
    input: z.strictObject({ playerId: idText }),
    output: player,
    refusals: ['player_not_found'],
  }),
  changeNickname: operation({
    summary: 'Change your nickname, in past games too',
    owner: 'auth',
    route: { method: 'POST', path: '/v1/me/nickname', status: 200 },
    graphql: { field: 'changeNickname' },
    access: 'player',
    budget: 'writes',
    input: z.strictObject({ nickname: displayName }),
    output: account,
    refusals: [],
  }),
  getAccountData: operation({
    summary: 'Download all the personal data that is kept of you',
    owner: 'auth',
    route: { method: 'GET', path: '/v1/me/data', status: 200 },
    graphql: { field: 'accountData' },
    access: 'player',
    budget: 'reads',
    input: nothing,
    output: accountData,
    refusals: [],
  }),
  eraseAccount: operation({
    summary: 'Erase your account for good; your games remain, nameless',
    owner: 'auth',
    route: { method: 'POST', path: '/v1/me/erase', status: 200 },
    graphql: { field: 'eraseAccount' },
    access: 'player',
    budget: 'writes',
    input: z.strictObject({ playerId: idText.describe('Your own id, to confirm.') }),
    output: erasure,
    refusals: [],
  }),
  createApiKey: operation({
    summary: 'Make an API key, with which a program acts as you',
    owner: 'auth',
    route: { method: 'POST', path: '/v1/me/api-keys', status: 201 },
    graphql: { field: 'createApiKey' },
    access: 'player',
    budget: 'writes',
    input: z.strictObject({ name: displayName }),
    output: z
      .object({ ...apiKey.shape, key: z.string().describe('Send it in place of a token.') })
      .meta({ id: 'NewApiKey', description: 'An API key with its secret, which no list shows.' }),
    refusals: ['too_many_api_keys', 'idempotency_key_reused'],
  }),
  listApiKeys: operation({
    summary: 'List your API keys, without their secrets',
    owner: 'auth',
    route: { method: 'GET', path: '/v1/me/api-keys', status: 200 },
    graphql: { field: 'apiKeys' },
    access: 'player',
    budget: 'reads',
    input: nothing,
    output: z
      .object({ items: z.array(apiKey) })
      .meta({ id: 'ApiKeyList', description: "All of a player's API keys, oldest first." }),
    refusals: [],
  }),
  revokeApiKey: operation({
    summary: 'Revoke one of your API keys',
    owner: 'auth',
    route: { method: 'DELETE', path: '/v1/me/api-keys/:keyId', status: 200 },
    graphql: { field: 'revokeApiKey' },
    access: 'player',
    budget: 'writes',
    shed: 'last',
    input: z.strictObject({ keyId: idText }),
    output: z
      .object({ id: z.string() })
      .meta({ id: 'RevokedApiKey', description: 'An API key that no longer works.' }),
    refusals: ['api_key_not_found'],
  }),
  grantRole: operation({
    summary: 'Make a player an analyst or an admin',
    route: { method: 'POST', path: '/v1/players/:playerId/roles', status: 200 },
    graphql: { field: 'grantRole' },
    ...roleChange,
  }),
  revokeRole: operation({
    summary: 'Take a role from a player',
    route: { method: 'DELETE', path: '/v1/players/:playerId/roles/:role', status: 200 },
    graphql: { field: 'revokeRole' },
    ...roleChange,
  }),
  listStaff: operation({
    summary: 'List the analysts and admins',
    owner: 'auth',
    route: { method: 'GET', path: '/v1/staff', status: 200 },
    graphql: { field: 'staff' },
    access: 'admin',
    budget: 'reports',
    input: z.strictObject(pageFields),
    output: pageOf(account, 'AccountPage'),
    cursorAfter: ({ id }) => id,
    refusals: [],
  }),
};
