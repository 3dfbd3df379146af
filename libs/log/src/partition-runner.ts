import type { Topic } from '@crownhead/contracts';
import type { Database, Sql } from '@crownhead/db';
import { Logger } from '@nestjs/common';
import { z } from 'zod';
import { BackgroundLoop, causeOf } from './background-loop.js';
import type { Batch, Chunk, Log, LogRecord, Outlet, Reader } from './log.js';
import type { Outbox } from './outbox.js';
import { Ownership } from './ownership.js';
import { PartitionTable } from './partition-table.js';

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
  items: Item[];
  /** The commands or records that the items hold. */
  load: number;
  reading?: Reading;
}

const WATCH_EPOCH_MS = 1_000;
const MAX_WAITING_LOAD = 50_000;
/** Below this load, a second commit would cost more than it gains. */
const WORTH_SPLITTING = 60;

/** Applies the waiting work of the partitions that this process holds, many to a fenced commit. */
export class PartitionRunner<Memory, Item> implements Omit<Reader, 'read'> {
  private readonly logger: Logger;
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
    this.table = new PartitionTable(parts.service, worker.topic, parts.db);
    this.outlet = (worker.publishesAlone && parts.log.directOutlet) || parts.outbox;
    this.committer = new BackgroundLoop(this.logger, async () => {
      while (this.waiting.size > 0 && !this.stopping) await this.commit();
    });
    this.ownership = new Ownership(worker.topic, parts.log, this.table, this.logger, {
      open: async ({ partition, epoch, nextOffset, state }): Promise<Slot<Memory, Item>> => {
        const memory = await worker.open(partition, state);
        return { partition, epoch, nextOffset, memory, items: [], load: 0 };
      },
      close: (slot) => {
        this.waiting.delete(slot);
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
    this.ownership.assigned(partitions);
  }

  confirmed(): void {
    this.ownership.confirmed();
    if (this.worker.watchesEpoch) this.watcher.wake();
  }

  position(partition: number): number | undefined {
    return this.ownership.held.get(partition)?.nextOffset;
  }

  /** Queues work that did not come from the log. Its sender must ask again if nothing comes of it. */
  submit(partition: number, item: Item, load = 1): void {
    const slot = this.ownership.held.get(partition);
    if (!slot || slot.load >= MAX_WAITING_LOAD) return;
    slot.items.push(item);
    this.enqueue(slot, load);
  }

  /** Resolves once the batch is committed. A record that `parse` throws on becomes a dead letter. */
  consume(
    { partition, records, nextOffset }: Batch,
    parse: (json: unknown) => Item,
  ): Promise<void> {
    return new Promise((resolve, reject) => {
      const slot = this.ownership.held.get(partition);
      if (!slot) throw new Error(`Partition ${partition} is not held`);
      const deadLetters: LogRecord[] = [];
      for (const record of records) {
        try {
          slot.items.push(parse(JSON.parse(record.value)));
        } catch (error) {
          deadLetters.push(this.deadLetter(partition, record, error));
        }
      }
      slot.reading = {
        nextOffset,
        deadLetters,
        settle: (error) => (error ? reject(error) : resolve()),
      };
      this.enqueue(slot, records.length);
    });
  }

  async stop(): Promise<void> {
    this.stopping = true;
    await this.committer.stop();
    await this.watcher.stop();
    await this.ownership.stop();
  }

  private deadLetter(partition: number, record: LogRecord, error: unknown): LogRecord {
    const { service } = this.parts;
    const { topic } = this.worker;
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : causeOf(error);
    this.logger.error(`An unreadable record of partition ${partition} goes to dead.letters`);
    // Cut short, so that the letter always fits in a record. The original stays in its topic.
    const letter = {
      cause: cause.slice(0, 1_000),
      key: record.key.slice(0, 1_000),
      value: record.value.slice(0, 50_000),
    };
    return { key: service, value: JSON.stringify({ service, topic, partition, ...letter }) };
  }

  private enqueue(slot: Slot<Memory, Item>, load: number): void {
    slot.load += load;
    this.waiting.add(slot);
    this.committer.wake();
  }

  /**
   * Takes about a quarter of a large backlog. With all of it in one commit, gateways, this process and
   * Postgres would take turns to work; with several parts going round, they work at the same time.
   */
  private takeWork() {
    let backlog = 0;
    for (const { load } of this.waiting) backlog += load;
    let room = Math.max(WORTH_SPLITTING, backlog / 4);
    const work = [];
    for (const slot of this.waiting) {
      work.push({ slot, memory: slot.memory, items: slot.items, reading: slot.reading });
      room -= slot.load;
      this.waiting.delete(slot);
      slot.items = [];
      slot.load = 0;
      slot.reading = undefined;
      if (room <= 0) break;
    }
    return work;
  }

  private async commit(): Promise<void> {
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
      for (const { slot, reading } of work) {
        this.ownership.reload(slot);
        reading?.settle(new Error(`A commit failed: ${causeOf(error)}`));
      }
      throw error;
    }

    for (const { slot, reading } of work) {
      if (!reading) continue;
      slot.nextOffset = reading.nextOffset;
      reading.settle();
    }
    if (chunks.length > 0) this.outlet.wake(chunks);
    changes.committed?.();
  }
}
