import * as z from 'zod';
import { count, instant, player } from '../values.js';
import { operation } from './declaration.js';

/** Control characters, broken surrogates, line breaks, and marks that reorder the text around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

/** A nickname, or the name of an API key. */
export const displayName = z
  .string()
  .trim()
  .normalize('NFC')
  .min(1)
  .max(40)
  .refine((name) => !UNPRINTABLE.test(name), 'must not hold control characters')
  .refine((name) => VISIBLE.test(name), 'must hold a visible character');

const session = z
  .object({
    player,
    token: z.string().describe('Send it as `Authorization: Bearer <token>`.'),
    expiresAt: instant.describe('When `token` stops working.'),
    refreshToken: z.string().describe('Good for one renewal.'),
  })
  .meta({ id: 'Session' });
export type Session = z.infer<typeof session>;

const text = z.string();
const publicKey = z
  .object({ kty: text, crv: text, x: text, kid: text, alg: text, use: text })
  .meta({ id: 'PublicKey', description: 'An Ed25519 public key, as an RFC 8037 JWK.' });
export type PublicKey = z.infer<typeof publicKey>;

export const keySet = z
  .object({ keys: z.array(publicKey) })
  .meta({ id: 'KeySet', description: 'An RFC 7517 key set.' });

export const sessionOperations = {
  createGuest: operation({
    summary: 'Become a guest player',
    owner: 'auth',
    route: { method: 'POST', path: '/v1/guests', status: 201 },
    graphql: { field: 'createGuest' },
    access: 'anyone',
    budget: 'sessions',
    shed: 'first',
    input: z.strictObject({ nickname: displayName }),
    output: session,
    refusals: [],
  }),
  refreshTokens: operation({
    summary: 'Trade a refresh token for new tokens',
    owner: 'auth',
    route: { method: 'POST', path: '/v1/tokens/refresh', status: 200 },
    graphql: { field: 'refreshTokens' },
    access: 'anyone',
    budget: 'sessions',
    shed: 'last',
    input: z.strictObject({ refreshToken: z.string().max(200) }),
    output: session,
    refusals: ['invalid_refresh_token'],
  }),
  beginSignIn: operation({
    summary: "Begin a sign-in with Google; with a guest's token, the guest keeps their games",
    owner: 'auth',
    route: { method: 'POST', path: '/v1/sign-in/begin', status: 200 },
    graphql: { field: 'beginSignIn' },
    access: 'anyone',
    budget: 'writes',
    input: z.strictObject({}),
    output: z
      .object({
        url: z.string().describe('Where to send the browser.'),
        attempt: z.string().describe('A secret to keep in that browser until it comes back.'),
        expiresAt: instant,
      })
      .meta({ id: 'SignInAttempt', description: 'A sign-in that waits for its provider.' }),
    refusals: ['sign_in_off'],
  }),
  finishSignIn: operation({
    summary: "Trade Google's answer for a session",
    owner: 'auth',
    route: { method: 'POST', path: '/v1/sign-in/finish', status: 200 },
    graphql: { field: 'finishSignIn' },
    access: 'anyone',
    budget: 'sessions',
    input: z.strictObject({
      attempt: z.string().max(200),
      callbackUrl: z
        .url({ protocol: /^https?$/ })
        .max(4_000)
        .describe('The whole address that the browser came back to.'),
      nickname: displayName.optional().describe('Used only if this makes a new player.'),
    }),
    output: session,
    refusals: ['sign_in_off', 'sign_in_failed'],
  }),
  signOut: operation({
    summary: 'End this session, or all of yours',
    owner: 'auth',
    route: { method: 'POST', path: '/v1/sign-out', status: 200 },
    graphql: { field: 'signOut' },
    access: 'player',
    budget: 'writes',
    shed: 'last',
    input: z.strictObject({ everywhere: z.boolean().optional() }),
    output: z
      .object({ sessionsEnded: count })
      .meta({ id: 'SignOut', description: 'The end of one session or more.' }),
    refusals: [],
  }),
  listTokenKeys: operation({
    summary: 'Read the public keys that check access tokens, as a JWKS',
    owner: 'auth',
    route: { method: 'GET', path: '/v1/tokens/keys', status: 200 },
    graphql: { field: 'tokenKeys' },
    access: 'anyone',
    budget: 'reads',
    input: z.strictObject({}),
    output: keySet,
    refusals: [],
  }),
};

/** What auth puts in every access token, and the gateway requires of it. */
export const TOKEN_CLAIMS = { issuer: 'crownhead', audience: 'crownhead-api' } as const;
