import * as z from 'zod';
import { correctionReason } from './admin-events.js';
import { refuse, type Refused } from './refusals.js';
import { count, instant } from './values.js';

/** What a player may be besides a player. An admin may do all that an analyst may. */
export const role = z.enum(['analyst', 'admin']).meta({ id: 'Role' });
export type Role = z.infer<typeof role>;

/** Stands for a player's id in the token of `crownhead admin token`. No player has it. */
export const OPERATOR = 'operator';

export const API_KEY_PREFIX = 'chk_';

/** Who holds an access token or an API key, as of the player's event `seq`. */
export const holder = z.object({
  playerId: z.string(),
  /** The id of the session, or of the API key. */
  credentialId: z.string(),
  signedIn: z.boolean(),
  roles: z.array(role),
  seq: count,
});
export type Holder = z.infer<typeof holder>;

/** Says that what was known of a player, a session or an API key is out of date. */
export const notice = z.object({
  subject: z.string(),
  /** Erased, signed out or revoked. */
  ended: z.boolean(),
  /** A holder as of an earlier `seq` had other rights. */
  minSeq: count,
  /** The player is banned, as of `minSeq`. */
  banned: z.boolean(),
});
export type Notice = z.infer<typeof notice>;

/** How both kinds of socket are closed when their player is banned. */
export const BANNED_CLOSE = { code: 4403, reason: 'banned' } as const;

export const accountBanned = (playerId: string): Refused =>
  refuse(
    'banned',
    `An admin has banned the account ${playerId}. To appeal, or to get or erase its data, ask those who run this server.`,
  );

/** No access token lasts longer. */
export const LONGEST_TOKEN_SECONDS = 86_400;
/** A notice outlasts every token that it stops, by an hour for clocks that differ. */
export const NOTICE_KEPT_MS = (LONGEST_TOKEN_SECONDS + 3_600) * 1_000;

const ofPlayer = { playerId: z.string(), seq: count, version: z.literal(1), at: instant };
const ofBan = { ...ofPlayer, reason: correctionReason, actor: z.string() };
const ofRole = { ...ofPlayer, role, actor: z.string() };

/** A record of `auth.events`. It names a player by id alone, and `seq` counts that player's. */
export const authEvent = z.discriminatedUnion('type', [
  z.object({ ...ofPlayer, type: z.literal('GuestCreated') }),
  z.object({ ...ofPlayer, type: z.literal('SignedIn') }),
  z.object({ ...ofRole, type: z.literal('RoleGranted') }),
  z.object({ ...ofRole, type: z.literal('RoleRevoked') }),
  z.object({ ...ofBan, type: z.literal('PlayerBanned') }),
  z.object({ ...ofBan, type: z.literal('PlayerUnbanned') }),
  /** `actor` is the admin who did it for a banned player. */
  z.object({ ...ofPlayer, type: z.literal('PlayerErased'), actor: z.string().optional() }),
]);
export type AuthEvent = z.infer<typeof authEvent>;
