import { HEARTBEAT_INTERVAL_MS } from '@crownhead/clocks';
import { type GameEvent, gameEventSchema, type ServiceCommand } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import {
  BackgroundLoop,
  type Batch,
  BatchTransport,
  Log,
  type LogRecord,
  type PartitionRunner,
} from '@crownhead/log';
import { Controller, Inject, Logger, type OnModuleDestroy } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { Deadlines, type PartitionDeadlines } from './deadlines.js';
import { latestOfEachGame } from './latest-events.js';

const SCAN_MS = 200;
const ASK_AGAIN_MS = 1_000;
/** The game service waits for a heartbeat of each gateway after the deadline, so asking sooner is idle. */
const AFTER_DEADLINE_MS = HEARTBEAT_INTERVAL_MS;

function dueCommands({ byGame }: PartitionDeadlines, now: number): LogRecord[] {
  const records: LogRecord[] = [];
  for (const [gameId, deadline] of byGame) {
    const { seq, dueAt, askedAt = 0 } = deadline;
    if (now < dueAt + AFTER_DEADLINE_MS || now < askedAt + ASK_AGAIN_MS) continue;
    deadline.askedAt = now;
    const command: ServiceCommand = {
      type: 'ExpireClock',
      version: 1,
      gameId,
      commandId: `expire.${seq}`,
      seq,
    };
    records.push({ key: gameId, value: JSON.stringify(command) });
  }
  return records;
}

/** Asks the game service to judge each deadline that has passed, until the game's `seq` changes. */
@Controller()
export class Expiry implements OnModuleDestroy {
  private readonly runner: PartitionRunner<PartitionDeadlines, GameEvent>;
  private readonly scanner = new BackgroundLoop(new Logger('Expiry'), () => this.ask(), {
    pollMs: SCAN_MS,
  });

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(Database) db: Database,
    @Inject(Log) private readonly log: Log,
  ) {
    this.runner = transport.run(new Deadlines(db));
  }

  @EventPattern('game.events')
  read(@Payload() batch: Batch): Promise<void> {
    const records = latestOfEachGame(batch.records);
    return this.runner.consume({ ...batch, records }, (json) => gameEventSchema.parse(json));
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
