import {
  accept,
  type AdminAction,
  type AdminEvent,
  adminEvent,
  operations,
} from '@crownhead/contracts';
import { Database, join, sql } from '@crownhead/db';
import { type Batch, BatchTransport, type PartitionRunner } from '@crownhead/log';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { workerOf } from '../../projections/projection.js';
import { following, pageFrom, strangeCursor } from '../newest-first.js';
import { adminActions } from './projection.js';

@Controller()
export class AdminActions {
  private readonly runner: PartitionRunner<null, AdminEvent>;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(Database) private readonly db: Database,
  ) {
    this.runner = transport.run(workerOf(adminActions, db));
  }

  @EventPattern('admin.events')
  read(@Payload() batch: Batch): Promise<void> {
    return this.runner.consume(batch, (json) => adminEvent.parse(json));
  }

  @Serves()
  async listAdminActions(call: Call<'listAdminActions'>): Promise<AnswerTo<'listAdminActions'>> {
    const { actor, subject, action, cursor, limit } = call.input;
    const onPage = following(sql`at, id`, cursor);
    if (!onPage) return strangeCursor();
    const conditions = [onPage];
    if (actor) conditions.push(sql`actor = ${actor}`);
    if (subject) conditions.push(sql`subject = ${subject}`);
    if (action) conditions.push(sql`type = ${action}`);

    const rows = await this.db.query<Omit<AdminAction, 'at'> & { at: Date }>(sql`
      SELECT id, type, at, actor, subject, detail FROM analytics.admin_actions
      WHERE ${join(conditions, ' AND ')} ORDER BY at DESC, id DESC LIMIT ${limit + 1}`);
    const found = rows.map((row) => ({ ...row, at: row.at.toISOString() }));
    return accept(pageFrom(found, limit, operations.listAdminActions));
  }
}
