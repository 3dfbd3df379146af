import type * as z from 'zod';
import { accountOperations } from './accounts.js';
import { auditOperations } from './audit.js';
import { botGameOperations } from './bot-games.js';
import { censusOperations } from './census.js';
import { gameListOperations } from './game-lists.js';
import { gameOperations } from './games.js';
import { insightOperations } from './insights.js';
import { internalProcedures } from './internal.js';
import { inviteOperations } from './invites.js';
import { moderationOperations } from './moderation.js';
import { newsOperations } from './news.js';
import { ratingOperations } from './ratings.js';
import { rematchOperations } from './rematches.js';
import { sessionOperations } from './sessions.js';
import { statisticsOperations } from './statistics.js';
import { ticketOperations } from './tickets.js';
import { verificationOperations } from './verification.js';

export * from './audit.js';
export * from './census.js';
export * from './insights.js';
export * from './moderation.js';
export * from './statistics.js';
export * from './verification.js';
export { type Account, API_KEYS_PER_PLAYER, type ApiKey } from './accounts.js';
export * from './declaration.js';
export type { GameSummary } from './game-lists.js';
export { EVENTS_PER_PAGE, eventCursor, type ReplayedPly, type VariantInfo } from './games.js';
export { type Invite } from './invites.js';
export { NEWS_PER_PAGE, newsCursor } from './news.js';
export { PAGE_SIZE } from './paging.js';
export { batchedReads, relations } from './relations.js';
export { type Rematch } from './rematches.js';
export { type Ticket } from './tickets.js';
export type { RatingChange, Standing } from './ratings.js';
export { type PublicKey, type Session, TOKEN_CLAIMS } from './sessions.js';

/** A key is the operation's OpenAPI id, and the `type` of its socket message. */
export const operations = {
  ...sessionOperations,
  ...accountOperations,
  ...inviteOperations,
  ...botGameOperations,
  ...ticketOperations,
  ...rematchOperations,
  ...newsOperations,
  ...gameOperations,
  ...gameListOperations,
  ...ratingOperations,
  ...auditOperations,
  ...verificationOperations,
  ...moderationOperations,
  ...statisticsOperations,
  ...insightOperations,
  ...censusOperations,
};
export type OperationName = keyof typeof operations;

export const procedures = { ...operations, ...internalProcedures };
export type ProcedureName = keyof typeof procedures;

/** As a client writes it. */
export type RequestOf<Name extends ProcedureName> = z.input<(typeof procedures)[Name]['input']>;
/** As its owner gets it, with defaults filled in. */
export type InputOf<Name extends ProcedureName> = z.output<(typeof procedures)[Name]['input']>;
export type OutputOf<Name extends ProcedureName> = z.output<(typeof procedures)[Name]['output']>;
