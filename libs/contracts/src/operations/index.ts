import type { z } from 'zod';
import { botGameOperations } from './bot-games.js';
import { gameOperations } from './games.js';
import { internalProcedures } from './internal.js';
import { inviteOperations } from './invites.js';
import { sessionOperations } from './sessions.js';

export * from './declaration.js';
export { EVENTS_PER_PAGE, eventCursor, type VariantInfo } from './games.js';
export { type Invite } from './invites.js';
export { type Session, TOKEN_CLAIMS } from './sessions.js';

/** A key is the operation's OpenAPI id, and the `type` of its socket message. */
export const operations = {
  ...sessionOperations,
  ...inviteOperations,
  ...botGameOperations,
  ...gameOperations,
};
export type OperationName = keyof typeof operations;

export const procedures = { ...operations, ...internalProcedures };
export type ProcedureName = keyof typeof procedures;

/** As a client writes it. */
export type RequestOf<Name extends ProcedureName> = z.input<(typeof procedures)[Name]['input']>;
/** As its owner gets it, with defaults filled in. */
export type InputOf<Name extends ProcedureName> = z.output<(typeof procedures)[Name]['input']>;
export type OutputOf<Name extends ProcedureName> = z.output<(typeof procedures)[Name]['output']>;
