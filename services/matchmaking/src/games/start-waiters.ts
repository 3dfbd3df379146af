import { type Answer, unavailable } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { BackgroundLoop } from '@crownhead/log';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';

/** Just inside the gateway's own patience. */
const WAIT_MS = 2_500;
/** Another copy may be the one that reads the start, so the table is what tells. */
const POLL_MS = 25;

/** Holds requests until their game exists, so that any id the API reveals can be played at once. */
@Injectable()
export class StartWaiters implements OnModuleDestroy {
  private readonly waiters = new Set<{ gameId: string; resolve(started: boolean): void }>();
  private readonly poller = new BackgroundLoop(new Logger('StartWaiters'), () => this.poll(), {
    spacingMs: POLL_MS,
  });

  constructor(@Inject(Database) private readonly db: Database) {}

  /** Gives `answer`, or `unavailable` if the game has not started in time. */
  onceStarted<Value>(gameId: string, answer: Answer<Value>): Promise<Answer<Value>> {
    return new Promise((resolve) => {
      const waiter = {
        gameId,
        resolve: (started: boolean) => {
          clearTimeout(timer);
          this.waiters.delete(waiter);
          resolve(started ? answer : unavailable('The game has not started yet.'));
        },
      };
      const timer = setTimeout(waiter.resolve, WAIT_MS, false);
      this.waiters.add(waiter);
      this.poller.wake();
    });
  }

  onModuleDestroy(): Promise<void> {
    return this.poller.stop();
  }

  private async poll(): Promise<void> {
    if (this.waiters.size === 0) return;
    const ids = [...this.waiters].map(({ gameId }) => gameId);
    const rows = await this.db.query<{ id: string }>(
      sql`SELECT id FROM matchmaking.started_games WHERE id = ANY(${ids})`,
    );
    const started = new Set(rows.map(({ id }) => id));
    for (const waiter of this.waiters) if (started.has(waiter.gameId)) waiter.resolve(true);
    this.poller.wake();
  }
}
