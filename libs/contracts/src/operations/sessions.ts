import { z } from 'zod';
import { instant, player } from '../values.js';
import { operation } from './declaration.js';

/** Control characters, broken surrogates, line breaks, and marks that reorder the text around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

const nickname = z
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

export const sessionOperations = {
  createGuest: operation({
    summary: 'Become a guest player',
    owner: 'auth',
    route: { method: 'POST', path: '/v1/guests', status: 201 },
    graphql: { field: 'createGuest' },
    access: 'anyone',
    budget: 'sessions',
    input: z.strictObject({ nickname }),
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
    input: z.strictObject({ refreshToken: z.string().max(200) }),
    output: session,
    refusals: ['invalid_refresh_token'],
  }),
};

/** What auth puts in every access token, and the gateway requires of it. */
export const TOKEN_CLAIMS = { issuer: 'crownhead', audience: 'crownhead-api' } as const;
