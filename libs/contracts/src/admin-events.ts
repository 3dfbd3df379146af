import * as z from 'zod';
import { instant } from './values.js';

/** Why an admin stepped in. Words of their own are a note, which is kept out of the log. */
export const correctionReason = z
  .enum(['cheating', 'collusion', 'abuse', 'platform_fault', 'mistake', 'other'])
  .meta({ id: 'CorrectionReason', description: 'Why an admin stepped in.' });
export type CorrectionReason = z.infer<typeof correctionReason>;

export const adminActionType = z
  .enum([
    'GameEnded',
    'GameVoided',
    'PlayerBanned',
    'PlayerUnbanned',
    'PlayerErased',
    'RoleGranted',
    'RoleRevoked',
    'NoteAdded',
    'NoteErased',
    'SignalDismissed',
    'ProjectionRebuilt',
  ])
  .meta({ id: 'AdminActionType', description: 'What an admin did.' });

/** A record of `admin.events`. The service that acts writes it in the same commit as the change. */
export const adminEvent = z.object({
  /** The record's key. It is the same in every repeat of the record, and no other action's. */
  id: z.string(),
  seq: z.literal(1),
  type: adminActionType,
  version: z.literal(1),
  at: instant,
  /** An admin's player id, or `operator`. */
  actor: z.string(),
  /** The id of the game, player or signal, or the name of the projection. */
  subject: z.string(),
  /** A reason, a role or the like: always a code or a time, and never anyone's own words. */
  detail: z.string().nullable(),
});
export type AdminEvent = z.infer<typeof adminEvent>;

/** What goes in an outbox for an action. */
export const adminChunk = ({ id, ...action }: Omit<AdminEvent, 'seq' | 'version'>) => ({
  topic: 'admin.events' as const,
  partition: 0,
  records: [{ key: id, value: JSON.stringify({ id, seq: 1, version: 1, ...action }) }],
});
