import type { Topic } from '@crownhead/contracts';
import type { Database, Sql } from '@crownhead/db';
import { Logger } from '@nestjs/common';
import { z } from 'zod';
import { BackgroundLoop, causeOf } from './background-loop.js';
import type { Batch, Chunk, Log, LogRecord, Reader } from './log.js';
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
  /** The least time between commits, for a worker that nobody waits for. */
  readonly spacingMs?: number;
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
  reading?: Reading;
}

const MAX_WAITING_ITEMS = 20_000;

/** Applies all the waiting work of the partitions that this process holds, in one fenced commit. */
export class PartitionRunner<Memory, Item> implements Omit<Reader, 'read'> {
  private readonly logger: Logger;
  private readonly table: PartitionTable;
  private readonly ownership: Ownership<Slot<Memory, Item>>;
  private readonly committer: BackgroundLoop;

  constructor(
    private readonly parts: RunnerParts,
    private readonly worker: PartitionWorker<Memory, Item>,
  ) {
    this.logger = new Logger(worker.topic);
    this.table = new PartitionTable(parts.service, worker.topic, parts.db);
    this.committer = new BackgroundLoop(this.logger, () => this.commit(), {
      spacingMs: worker.spacingMs,
    });
    this.ownership = new Ownership(worker.topic, parts.log, this.table, this.logger, {
      open: async ({ partition, epoch, nextOffset, state }): Promise<Slot<Memory, Item>> => {
        const memory = await worker.open(partition, state);
        return { partition, epoch, nextOffset, memory, items: [] };
      },
      close: ({ partition, memory, reading }) => {
        reading?.settle(new Error(`Partition ${partition} was given up`));
        worker.close?.(memory);
      },
      halt: (damage) => parts.halt(damage),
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
  }

  position(partition: number): number | undefined {
    return this.ownership.held.get(partition)?.nextOffset;
  }

  /** Queues work that did not come from the log. Its sender must ask again if nothing comes of it. */
  submit(partition: number, item: Item): void {
    const slot = this.ownership.held.get(partition);
    if (!slot || slot.items.length >= MAX_WAITING_ITEMS) return;
    slot.items.push(item);
    this.committer.wake();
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
      this.committer.wake();
    });
  }

  async stop(): Promise<void> {
    await this.committer.stop();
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

  private async commit(): Promise<void> {
    const work = [];
    for (const slot of this.ownership.held.values()) {
      if (slot.items.length === 0 && !slot.reading) continue;
      work.push({ slot, memory: slot.memory, items: slot.items, reading: slot.reading });
      slot.items = [];
      slot.reading = undefined;
    }
    if (work.length === 0) return;

    let changes: Changes;
    const chunks: Chunk[] = [];
    try {
      changes = await this.worker.process(work);
      for (const chunk of changes.outbox ?? []) if (chunk.records.length > 0) chunks.push(chunk);
      for (const { reading } of work)
        if (reading?.deadLetters.length)
          chunks.push({ topic: 'dead.letters', partition: 0, records: reading.deadLetters });
      const progress = work.map(({ slot: { partition, epoch, nextOffset }, memory, reading }) => ({
        partition,
        epoch,
        nextOffset: reading?.nextOffset ?? nextOffset,
        state: this.worker.stateOf?.(memory),
      }));
      const published = chunks.length > 0 ? [this.parts.outbox.add(chunks)] : [];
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
    if (chunks.length > 0) this.parts.outbox.wake();
    changes.committed?.();
  }
}
