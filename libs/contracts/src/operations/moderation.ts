import * as z from 'zod';
import { correctionReason } from '../admin-events.js';
import { instant } from '../values.js';
import { account, accountData, erasure, idText } from './accounts.js';
import { operation } from './declaration.js';
import { pageFields, pageOf } from './paging.js';
import { displayName } from './sessions.js';

export const NOTE_LENGTH = 2_000;

/** Broken surrogates, and control characters other than a tab and a line's end. */
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

export const noteText = z
  .string()
  .trim()
  .min(1)
  .max(NOTE_LENGTH)
  .refine((text) => !UNPRINTABLE.test(text), 'must not hold control characters');

const actor = z.string().describe("An admin's player id, or `operator`.");

const note = z
  .object({
    id: z.string(),
    subject: z.string().describe('The id of a game or a player.'),
    text: z.string().describe('Plain text, never markup.'),
    author: actor,
    createdAt: instant,
  })
  .meta({ id: 'Note', description: "An admin's own words, which are kept out of the log." });
export type Note = z.infer<typeof note>;

const ban = z
  .object({ reason: correctionReason, actor, bannedAt: instant })
  .meta({ id: 'Ban', description: 'Keeps a player out until an admin lifts it.' });
export type Ban = z.infer<typeof ban>;

const playerAccount = z
  .object({
    ...account.shape,
    nickname: z.string().nullable().describe('Null once erased.'),
    erasedAt: instant.nullable(),
    ban: ban.nullable(),
  })
  .meta({ id: 'PlayerAccount', description: "A player's account, as admins see it." });
export type PlayerAccount = z.infer<typeof playerAccount>;

const foundPlayer = z
  .object({
    ...playerAccount.shape,
    match: z
      .string()
      .describe('The nickname from the word that matched, as it is compared; empty for an id.'),
  })
  .meta({ id: 'FoundPlayer', description: 'An account that a search has found.' });
export type FoundPlayer = z.infer<typeof foundPlayer>;

const ofPlayer = z.strictObject({ playerId: idText });
const subject = idText.describe('The id of a game or a player.');

const adminRead = { owner: 'auth', access: 'admin', budget: 'reports' } as const;
const adminWrite = { owner: 'auth', access: 'admin', budget: 'writes' } as const;

const banChange = {
  ...adminWrite,
  input: ofPlayer.extend({
    reason: correctionReason,
    note: noteText.optional().describe('Kept as a note on the player.'),
  }),
  output: playerAccount,
  refusals: ['player_not_found'],
} as const;

export const moderationOperations = {
  searchPlayers: operation({
    summary: 'Find players by id or nickname, whatever its case and accents',
    route: { method: 'GET', path: '/v1/audit/players', status: 200 },
    graphql: { field: 'searchPlayers' },
    ...adminRead,
    input: z.strictObject({
      query: displayName.describe('A whole id, or a nickname from the start of any of its words.'),
      ...pageFields,
    }),
    output: pageOf(foundPlayer, 'FoundPlayerPage'),
    cursorAfter: ({ id, match }) => `${id}.${match}`,
    refusals: [],
  }),
  getPlayerAccount: operation({
    summary: "Read a player's account, with their ban if they have one",
    route: { method: 'GET', path: '/v1/players/:playerId/account', status: 200 },
    graphql: { field: 'playerAccount' },
    ...adminRead,
    input: ofPlayer,
    output: playerAccount,
    refusals: ['player_not_found'],
  }),
  banPlayer: operation({
    summary: 'Ban a player, which ends their sessions, tickets and sockets',
    route: { method: 'POST', path: '/v1/players/:playerId/ban', status: 200 },
    graphql: { field: 'banPlayer' },
    ...banChange,
  }),
  unbanPlayer: operation({
    summary: 'Let a banned player back, with their games and ratings',
    route: { method: 'POST', path: '/v1/players/:playerId/unban', status: 200 },
    graphql: { field: 'unbanPlayer' },
    ...banChange,
  }),
  listBannedPlayers: operation({
    summary: 'List the banned players, latest ban first',
    route: { method: 'GET', path: '/v1/audit/bans', status: 200 },
    graphql: { field: 'bannedPlayers' },
    ...adminRead,
    input: z.strictObject(pageFields),
    output: pageOf(playerAccount, 'PlayerAccountPage'),
    cursorAfter: ({ id, ban }) => `${id}.${ban?.bannedAt}`,
    refusals: [],
  }),
  getBannedPlayerData: operation({
    summary: 'Download the personal data of a banned player, who cannot do it themselves',
    route: { method: 'GET', path: '/v1/audit/bans/:playerId/data', status: 200 },
    graphql: { field: 'bannedPlayerData' },
    ...adminRead,
    input: ofPlayer,
    output: accountData,
    refusals: ['player_not_found'],
  }),
  eraseBannedPlayer: operation({
    summary: "Erase a banned player's account for good, at their request; the ban remains",
    route: { method: 'POST', path: '/v1/audit/bans/:playerId/erase', status: 200 },
    graphql: { field: 'eraseBannedPlayer' },
    ...adminWrite,
    input: ofPlayer,
    output: erasure,
    refusals: ['player_not_found'],
  }),
  addNote: operation({
    summary: 'Write a note on a game or a player',
    route: { method: 'POST', path: '/v1/audit/notes', status: 201 },
    graphql: { field: 'addNote' },
    ...adminWrite,
    input: z.strictObject({ subject, text: noteText }),
    output: note,
    refusals: ['player_not_found', 'idempotency_key_reused'],
  }),
  listNotes: operation({
    summary: 'List the notes on a game or a player, newest first',
    route: { method: 'GET', path: '/v1/audit/notes', status: 200 },
    graphql: { field: 'notes' },
    ...adminRead,
    input: z.strictObject({ subject, ...pageFields }),
    output: pageOf(note, 'NotePage'),
    cursorAfter: ({ id, createdAt }) => `${id}.${createdAt}`,
    refusals: [],
  }),
  eraseNote: operation({
    summary: 'Erase a note for good',
    route: { method: 'DELETE', path: '/v1/audit/notes/:noteId', status: 200 },
    graphql: { field: 'eraseNote' },
    ...adminWrite,
    input: z.strictObject({ noteId: idText }),
    output: z
      .object({ id: z.string() })
      .meta({ id: 'ErasedNote', description: 'A note whose text is gone.' }),
    refusals: ['note_not_found'],
  }),
};
