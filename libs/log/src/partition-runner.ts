import type { Topic } from '@crownhead/contracts';
import type { Database, Sql } from '@crownhead/db';
import { Logger } from '@nestjs/common';
import { BackgroundLoop, causeOf } from './background-loop.js';
import { Backlog } from './backlog.js';
import { deadLetter } from './dead-letter.js';
import type { Batch, Chunk, Log, LogRecord, Outlet, Reader } from './log.js';
import { runnerMetrics } from './metrics.js';
import type { Outbox } from './outbox.js';
import { Ownership } from './ownership.js';
import { PartitionTable } from './partition-table.js';
import { Setbacks } from './setbacks.js';

export interface Work<Memory, Item> {
  readonly memory: Memory;
  readonly items: readonly Item[];
}

/** What one commit does, besides storing each partition's offset and state. */
export interface Changes {
  readonly writes: readonly Sql[];
  readonly outbox?: readonly Chunk[];
  /** The first moment at which anyone may be told of the changes. */
  committed?(): void;
}

/** A service's part in running a topic. `Memory` is what it keeps for a partition that it holds. */
export interface PartitionWorker<Memory, Item> {
  readonly topic: Topic;
  /** No other code of the service publishes to the same topics, so skipping the outbox keeps their order. */
  readonly publishesAlone?: boolean;
  /** It acts on its memory or its offset while no record comes, so it must notice a rebuild unprompted. */
  readonly watchesEpoch?: boolean;
  open(partition: number, state: unknown): Promise<Memory> | Memory;
  close?(memory: Memory): void;
  /** May change memory at once: if the commit fails, that memory is closed and opened afresh. */
  process(work: readonly Work<Memory, Item>[]): Promise<Changes> | Changes;
  /** Submitted work was dropped, and the partition is still held. */
  dropped?(memory: Memory): void;
  /** Stored with each commit, and given to `open`. */
  stateOf?(memory: Memory): unknown;
}

export interface RunnerParts {
  readonly service: string;
  readonly db: Database;
  readonly log: Log;
  readonly outbox: Outbox;
  halt(error: Error): void;
}

/** A batch of the log that waits for its commit. */
interface Reading {
  readonly nextOffset: number;
  readonly deadLetters: readonly LogRecord[];
  readonly settle: (error?: Error) => void;
}

interface Slot<Memory, Item> {
  readonly partition: number;
  readonly epoch: number;
  readonly memory: Memory;
  nextOffset: number;
  readonly backlog: Backlog<Item>;
  /** The batch that the topic's handler has, before it leaves out any record. */
  given?: Batch;
  /** Why its last commit failed. NestJS hides that behind an error of its own. */
  failure?: unknown;
  reading?: Reading;
}

const WATCH_EPOCH_MS = 1_000;
/** Below this load, a second commit would cost more than it gains. */
const WORTH_SPLITTING = 60;

/** Applies the waiting work of the partitions that this process holds, many to a fenced commit. */
export class PartitionRunner<Memory, Item> implements Omit<Reader, 'read'> {
  readonly setbacks: Setbacks;
  private readonly logger: Logger;
  private readonly metrics: ReturnType<typeof runnerMetrics>;
  private readonly table: PartitionTable;
  private readonly outlet: Outlet;
  private readonly ownership: Ownership<Slot<Memory, Item>>;
  private readonly committer: BackgroundLoop;
  private readonly watcher: BackgroundLoop;
  /** Those with work, the longest waiting first. */
  private readonly waiting = new Set<Slot<Memory, Item>>();
  private stopping = false;

  constructor(
    private readonly parts: RunnerParts,
    private readonly worker: PartitionWorker<Memory, Item>,
  ) {
    this.logger = new Logger(worker.topic);
    this.metrics = runnerMetrics(parts.service, worker.topic);
    this.setbacks = new Setbacks(this.logger);
    this.table = new PartitionTable(parts.service, worker.topic, parts.db);
    this.outlet = (worker.publishesAlone && parts.log.directOutlet) || parts.outbox;
    this.committer = new BackgroundLoop(this.logger, async () => {
      while (this.waiting.size > 0 && !this.stopping) await this.commit();
    });
    this.ownership = new Ownership(worker.topic, parts.log, this.table, this.logger, {
      open: async ({ partition, epoch, nextOffset, state }): Promise<Slot<Memory, Item>> => {
        const memory = await worker.open(partition, state);
        const backlog = new Backlog<Item>((load) => {
          this.metrics.workDropped.inc(load);
          if (this.ownership.held.get(partition)?.memory === memory) worker.dropped?.(memory);
        });
        this.metrics.takeovers.inc();
        this.setbacks.reached(partition, nextOffset);
        return { partition, epoch, nextOffset, memory, backlog };
      },
      close: (slot) => {
        this.waiting.delete(slot);
        slot.backlog.dropSubmitted();
        slot.reading?.settle(new Error(`Partition ${slot.partition} was given up`));
        worker.close?.(slot.memory);
      },
      halt: (damage) => parts.halt(damage),
    });
    this.watcher = new BackgroundLoop(this.logger, () => this.ownership.checkEpochs(), {
      spacingMs: WATCH_EPOCH_MS,
    });
  }

  get ready(): boolean {
    return this.ownership.ready;
  }

  /** The memory of each partition that is held. */
  memories(): Memory[] {
    return [...this.ownership.held.values()].map(({ memory }) => memory);
  }

  assigned(partitions: readonly number[]): void {
    this.setbacks.keepOnly(partitions);
    this.ownership.assigned(partitions);
  }

  confirmed(): void {
    this.ownership.confirmed();
    if (this.worker.watchesEpoch) this.watcher.wake();
  }

  position(partition: number): number | undefined {
    if (this.setbacks.isResting(partition)) return undefined;
    return this.ownership.held.get(partition)?.nextOffset;
  }

  /** How many records of its share are not committed yet. */
  async lag(): Promise<number> {
    const [rows, bounds] = [
      await this.table.rows(),
      await this.parts.log.bounds(this.worker.topic),
    ];
    return rows
      .filter(({ partition }) => this.ownership.isAssigned(partition))
      .map(({ partition, nextOffset }) => {
        const { low = 0, high = 0 } = bounds[partition] ?? {};
        return Math.max(0, high - Math.max(low, nextOffset));
      })
      .reduce((sum, lag) => sum + lag, 0);
  }

  /** False once others have taken every partition. */
  async holdsAny(): Promise<boolean> {
    await this.ownership.checkEpochs();
    return this.ownership.holdsAny;
  }

  /** Queues work that did not come from the log. Its sender must ask again if nothing comes of it. */
  submit(partition: number, item: Item, load = 1): void {
    const slot = this.ownership.held.get(partition);
    if (!slot || this.stopping) this.metrics.workDropped.inc(load);
    else if (slot.backlog.submit(item, load, performance.now())) this.enqueue(slot);
  }

  /** Gives the topic's handler as much of a batch as should be tried at once. */
  async deliver(batch: Batch, handle: (batch: Batch) => Promise<void>): Promise<void> {
    const slot = this.slotOf(batch.partition);
    const from = slot.nextOffset;
    const part = (slot.given = this.setbacks.partOf(batch, from));
    try {
      await handle(part);
      this.setbacks.reached(part.partition, part.nextOffset);
    } catch (error) {
      this.setbacks.failed(part, from, slot.failure ?? error);
      throw error;
    } finally {
      slot.given = undefined;
    }
  }

  /** Resolves once the batch is committed. A record that `parse` throws on becomes a dead letter. */
  consume(batch: Batch, parse: (json: unknown) => Item): Promise<void> {
    return new Promise((resolve, reject) => {
      const slot = this.slotOf(batch.partition);
      const items: Item[] = [];
      const unreadable = new Map<LogRecord, unknown>();
      for (const record of batch.records) {
        try {
          items.push(parse(JSON.parse(record.value)));
        } catch (error) {
          unreadable.set(record, error);
        }
      }
      slot.reading = {
        nextOffset: batch.nextOffset,
        deadLetters: this.deadLetters(slot.given ?? batch, slot.nextOffset, unreadable),
        settle: (error) => (error ? reject(error) : resolve()),
      };
      slot.backlog.addLogged(items, batch.records.length);
      this.enqueue(slot);
    });
  }

  /** Takes no more work, commits what it has taken, and lets go of its partitions. */
  async stop(): Promise<void> {
    this.stopping = true;
    await this.committer.stop();
    // What fails here is still on the log, or is sent again.
    while (this.waiting.size > 0) await this.commit().catch(() => {});
    await this.watcher.stop();
    await this.ownership.stop();
  }

  private slotOf(partition: number): Slot<Memory, Item> {
    const slot = this.ownership.held.get(partition);
    if (!slot) throw new Error(`Partition ${partition} is not held`);
    return slot;
  }

  private deadLetters(batch: Batch, from: number, errors: Map<LogRecord, unknown>): LogRecord[] {
    if (errors.size === 0) return [];
    const { topic, partition, records } = batch;
    const first = from + records.findIndex((record) => errors.has(record));
    this.logger.error(
      `Unreadable records of partition ${partition} go to dead.letters: ${errors.size}, from offset ${first}`,
    );
    const place = { service: this.parts.service, topic, partition };
    return records.flatMap((record, index) =>
      errors.has(record)
        ? deadLetter({ ...place, offset: from + index }, record, errors.get(record))
        : [],
    );
  }

  private enqueue(slot: Slot<Memory, Item>): void {
    this.waiting.add(slot);
    this.committer.wake();
  }

  /**
   * Takes about a quarter of a large backlog. With all of it in one commit, gateways, this process and
   * Postgres would take turns to work; with several parts going round, they work at the same time.
   */
  private takeWork() {
    let backlog = 0;
    for (const slot of this.waiting) backlog += slot.backlog.load;
    let room = Math.max(WORTH_SPLITTING, backlog / 4);
    const now = performance.now();
    const work = [];
    for (const slot of this.waiting) {
      const alone = slot.reading && this.setbacks.isSuspect(slot.partition);
      if (alone && work.length > 0) break;
      room -= slot.backlog.load;
      work.push({ slot, memory: slot.memory, reading: slot.reading, ...slot.backlog.take(now) });
      this.waiting.delete(slot);
      slot.reading = undefined;
      if (alone || room <= 0) break;
    }
    return work;
  }

  private async commit(): Promise<void> {
    const observeTime = this.metrics.commitSeconds.startTimer();
    const work = this.takeWork();
    let changes: Changes;
    const chunks: Chunk[] = [];
    try {
      changes = await this.worker.process(work);
      chunks.push(...(changes.outbox ?? []));
      for (const { reading } of work)
        if (reading?.deadLetters.length)
          chunks.push({ topic: 'dead.letters', partition: 0, records: reading.deadLetters });
      const progress = work.map(({ slot: { partition, epoch, nextOffset }, memory, reading }) => ({
        partition,
        epoch,
        nextOffset: reading?.nextOffset ?? nextOffset,
        state: this.worker.stateOf?.(memory),
      }));
      const published = chunks.length > 0 ? [this.outlet.add(chunks)] : [];
      await this.table.commit(progress, [...changes.writes, ...published]);
    } catch (error) {
      this.metrics.commitFailures.inc();
      for (const { slot, reading, submittedLoad } of work) {
        this.metrics.workDropped.inc(submittedLoad);
        slot.failure = error;
        this.ownership.reload(slot);
        reading?.settle(new Error(`A commit failed: ${causeOf(error)}`));
      }
      throw error;
    }

    observeTime();
    for (const { slot, reading } of work) {
      if (!reading) continue;
      this.metrics.deadLetters.inc(reading.deadLetters.length);
      slot.nextOffset = reading.nextOffset;
      reading.settle();
    }
    if (chunks.length > 0) this.outlet.wake(chunks);
    changes.committed?.();
  }
}
