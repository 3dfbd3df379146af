import { NEWS_KEPT_DAYS } from '@crownhead/contracts';
import { Database, raw, sql } from '@crownhead/db';
import { BackgroundLoop } from '@crownhead/log';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { REMEMBERED_MS } from '../aborts/penalty.js';

const DAY_MS = 86_400_000;
/** Far longer than any client goes on repeating a request, or the log holds a command. */
const REQUESTS_KEPT_MS = 30 * DAY_MS;

/**
 * An index leads to each table's oldest rows. A ticket takes its requests with it. Started games and
 * accepted rematches stay, as games do: they make a repeat harmless, however late it comes.
 */
const RETENTION = [
  { table: 'news', since: 'at', keptMs: NEWS_KEPT_DAYS * DAY_MS },
  { table: 'aborts', since: 'at', keptMs: REMEMBERED_MS },
  { table: 'tickets', since: 'created_at', keptMs: REQUESTS_KEPT_MS, only: "status <> 'waiting'" },
  { table: 'invites', since: 'expires_at', keptMs: REQUESTS_KEPT_MS },
  { table: 'computer_games', since: 'created_at', keptMs: REQUESTS_KEPT_MS },
  { table: 'rematches', since: 'expires_at', keptMs: REQUESTS_KEPT_MS, only: 'NOT accepted' },
];

const ROWS_PER_STATEMENT = 1_000;
const SPACING_MS = 100;
const POLL_MS = 5_000;

/** Deletes old rows, a few at a time. Every copy does, and passes over the rows that are in use. */
@Injectable()
export class Pruner implements OnModuleDestroy {
  private readonly rounds = new BackgroundLoop(new Logger('Pruner'), () => this.prune(), {
    spacingMs: SPACING_MS,
    pollMs: POLL_MS,
  });

  constructor(@Inject(Database) private readonly db: Database) {}

  onModuleDestroy(): Promise<void> {
    return this.rounds.stop();
  }

  private async prune(): Promise<void> {
    for (const { table, since, keptMs, only = 'true' } of RETENTION) {
      const deleted = await this.db.query(sql`
        DELETE FROM matchmaking.${raw(table)} WHERE ctid = ANY(ARRAY(
          SELECT ctid FROM matchmaking.${raw(table)}
          WHERE ${raw(since)} < now() - ${keptMs} * interval '1 ms' AND ${raw(only)}
          ORDER BY ${raw(since)} LIMIT ${ROWS_PER_STATEMENT} FOR UPDATE SKIP LOCKED))
        RETURNING 1`);
      if (deleted.length === ROWS_PER_STATEMENT) this.rounds.wake();
    }
  }
}
