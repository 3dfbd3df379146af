import { setTimeout as sleep } from 'node:timers/promises';
import type { GameEvent } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import {
  BackgroundLoop,
  type Batch,
  BatchTransport,
  Log,
  type PartitionRunner,
} from '@crownhead/log';
import { Controller, Inject, Logger, type OnModuleDestroy } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { Deadlines, type PartitionDeadlines } from './deadlines.js';
import { dueCommands } from './due-commands.js';

/** Nobody waits for a deadline to be stored, and a later batch has more events that can be skipped. */
const REST_MS = 120;
const SCAN_MS = 200;

/** Asks the game service to judge each deadline that has passed, until the game's `seq` changes. */
@Controller()
export class Expiry implements OnModuleDestroy {
  private readonly deadlines: Deadlines;
  private readonly runner: PartitionRunner<PartitionDeadlines, GameEvent>;
  private readonly scanner = new BackgroundLoop(new Logger('Expiry'), () => this.ask(), {
    pollMs: SCAN_MS,
  });

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(Database) db: Database,
    @Inject(Log) private readonly log: Log,
  ) {
    this.deadlines = new Deadlines(db);
    this.runner = transport.run(this.deadlines);
  }

  @EventPattern('game.events')
  async read(@Payload() batch: Batch): Promise<void> {
    const records = this.deadlines.select(batch.records);
    await this.runner.consume({ ...batch, records }, this.deadlines.parse);
    await sleep(REST_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.scanner.stop();
  }

  /** These skip the outbox: they record no change of ours, and a lost one is sent again. */
  private async ask(): Promise<void> {
    const now = Date.now();
    const chunks = this.runner
      .memories()
      .map((memory) => ({
        topic: 'game.commands' as const,
        partition: memory.partition,
        records: dueCommands(memory, now),
      }))
      .filter(({ records }) => records.length > 0);
    if (chunks.length > 0) await this.log.send(chunks);
  }
}
