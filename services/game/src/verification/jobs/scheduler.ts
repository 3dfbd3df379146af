import { Database } from '@crownhead/db';
import { BackgroundLoop, causeOf, KafkaLog, Log } from '@crownhead/log';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import { AuditKeys } from '../audit-keys.js';
import { YOUNG_GENERATION_MB } from './examiners.js';
import { Jobs } from './jobs.js';
import { type Claim, Lease } from './lease.js';
import type { Task } from './worker.js';

/** Finds the jobs that another copy has left. */
const POLL_MS = 5_000;
const PRUNE_EVERY_MS = 3_600_000;
const IDLE_THREAD_MS = 600_000;

/** A thread, started when first needed, and the jobs that it runs at once. */
class Lane {
  readonly running = new Set<Promise<void>>();
  readonly thread: Piscina<Task, void>;

  constructor(
    readonly isForOneGame: boolean,
    readonly width: number,
  ) {
    this.thread = new Piscina({
      // The build puts the worker's own bundle beside this one.
      filename: new URL('verification-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: 1,
      concurrentTasksPerWorker: width,
      idleTimeout: IDLE_THREAD_MS,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
      // Otherwise an idle thread blocks, and cannot tend its connections.
      atomics: 'disabled',
    });
  }
}

/** Runs jobs off the thread that plays moves. Single games have their own, so none waits for a range. */
@Injectable()
export class Scheduler implements OnModuleDestroy {
  private readonly logger = new Logger('Verification');
  private readonly lanes = [new Lane(true, 3), new Lane(false, 1)];
  private readonly claimer = new BackgroundLoop(this.logger, () => this.claimJobs(), {
    pollMs: POLL_MS,
  });
  private readonly pruner = new BackgroundLoop(this.logger, () => this.jobs.prune(), {
    pollMs: PRUNE_EVERY_MS,
  });
  private readonly kafka: Task['kafka'];
  private stopping = false;

  constructor(
    @Inject(Log) log: Log,
    @Inject(Database) private readonly db: Database,
    @Inject(Jobs) private readonly jobs: Jobs,
    @Inject(AuditKeys) private readonly keys: AuditKeys,
  ) {
    this.kafka = log instanceof KafkaLog ? log.settings : undefined;
    for (const { thread } of this.lanes)
      thread.on('error', (error) => this.logger.error(`A thread failed: ${causeOf(error)}`));
  }

  wake(): void {
    this.claimer.wake();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    await Promise.all([this.claimer.stop(), this.pruner.stop()]);
    await Promise.all(this.lanes.map(({ thread }) => thread.destroy()));
    await Promise.all(this.lanes.flatMap(({ running }) => [...running]));
  }

  private async claimJobs(): Promise<void> {
    for (const lane of this.lanes)
      while (lane.running.size < lane.width && !this.stopping) {
        const claim = await this.jobs.claim(lane.isForOneGame);
        if (!claim) break;
        const run = this.run(lane, claim).then(() => {
          lane.running.delete(run);
          this.wake();
        });
        lane.running.add(run);
      }
  }

  /** Never rejects. */
  private async run({ thread }: Lane, claim: Claim): Promise<void> {
    try {
      const keys = await this.keys.all();
      if (this.stopping) throw new Error('The service is stopping.');
      await thread.run({ claim, keys, databaseUrl: this.db.url, kafka: this.kafka });
    } catch (error) {
      const lease = new Lease(this.db, claim);
      // If this cannot be written either, the lease runs out and the job is run again.
      await (this.stopping ? lease.giveUp() : lease.fail(causeOf(error))).catch(() => {});
    }
  }
}
