import { accept, type QueueCount, QUEUES_LISTED } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { LiveStore, rollChannel } from '@crownhead/live';
import { type AnswerTo, Serves } from '@crownhead/service';
import { Controller, Inject, type OnModuleDestroy } from '@nestjs/common';
import { Rolls } from './rolls.js';

/** Who is here now. Every copy hears every gateway, so any of them can answer. */
@Controller()
export class Census implements OnModuleDestroy {
  readonly onModuleDestroy: () => void;
  private readonly rolls = new Rolls();

  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(LiveStore) live: LiveStore,
  ) {
    this.onModuleDestroy = live.subscribe(rollChannel, (roll) =>
      this.rolls.hear(roll, performance.now()),
    );
  }

  @Serves()
  getOnline(): Promise<AnswerTo<'getOnline'>> {
    return Promise.resolve(accept(this.rolls.count(performance.now())));
  }

  @Serves()
  async getQueues(): Promise<AnswerTo<'getQueues'>> {
    const rows = await this.db.query<QueueCount & { total: number }>(sql`
      WITH pools AS (
        SELECT pool, count(*)::int AS waiting, (sum(count(*)) OVER ())::int AS total,
          min(since) AS since, min(ticket_id) AS ticket_id
        FROM matchmaking.queue GROUP BY pool ORDER BY waiting DESC, pool LIMIT ${QUEUES_LISTED})
      SELECT t.variant, t.rated, t.time_control AS "timeControl", waiting, total,
        greatest(0, floor(extract(epoch FROM now() - since) * 1000))::float8 AS "longestWaitMs"
      FROM pools JOIN matchmaking.tickets t ON t.id = ticket_id ORDER BY waiting DESC, pool`);
    return accept({ waiting: rows[0]?.total ?? 0, queues: rows.map(({ total, ...row }) => row) });
  }
}
