import { type AuthEvent, authEvent } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type Batch, BatchTransport, type Changes, type PartitionRunner } from '@crownhead/log';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { erasePlayers } from './accounts.js';
import { readAccounts, writesFor } from './tables.js';

/** Takes erased players off the leaderboards. Their ledgers stay, as their games do. */
@Controller()
export class Erasures {
  private readonly runner: PartitionRunner<null, AuthEvent>;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(Database) private readonly db: Database,
  ) {
    this.runner = transport.run<null, AuthEvent>({
      topic: 'auth.events',
      open: () => null,
      process: (work) => this.erase(work.flatMap(({ items }) => items)),
    });
  }

  @EventPattern('auth.events')
  read(@Payload() batch: Batch): Promise<void> {
    return this.runner.consume(batch, (json) => authEvent.parse(json));
  }

  /** A player with no rating is remembered too, since a game of theirs may yet be rated. */
  private async erase(events: readonly AuthEvent[]): Promise<Changes> {
    const ids = events
      .filter(({ type }) => type === 'PlayerErased')
      .map(({ playerId }) => playerId);
    if (ids.length === 0) return { writes: [] };
    const accounts = await readAccounts(this.db, ids);
    return { writes: writesFor(accounts, erasePlayers(accounts, ids)) };
  }
}
