import { type AdminAction, type AdminEvent, adminEvent } from '@crownhead/contracts';
import { type Sql, sql } from '@crownhead/db';
import { insertInto, type Projection } from '../../projections/projection.js';

/** Of records with one id, the first stands. */
export const addActions = (actions: readonly AdminAction[]): Sql =>
  sql`${insertInto('analytics.admin_actions', actions)} ON CONFLICT (id) DO NOTHING`;

export const adminActions: Projection<AdminEvent> = {
  topic: 'admin.events',
  record: adminEvent,
  tables: ['analytics.admin_actions'],
  writes: (_db, events) => [addActions(events)],
};
