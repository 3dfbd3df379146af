import type { Topic } from '@crownhead/contracts';
import type { Sql } from '@crownhead/db';

export interface LogRecord {
  /** With no space or line feed. */
  readonly key: string;
  /** JSON, on one line. */
  readonly value: string;
}

/** Records for one partition, in order. */
export interface Chunk {
  readonly topic: Topic;
  readonly partition: number;
  readonly records: readonly LogRecord[];
}

/** Records read from one partition. */
export interface Batch extends Chunk {
  /** Where reading goes on after them. */
  readonly nextOffset: number;
}

export interface Bounds {
  /** The oldest offset that is still kept. */
  readonly low: number;
  /** The offset that the next record will get. */
  readonly high: number;
}

/** One member of a consumer group. It keeps its own offsets. */
export interface Reader {
  /** The member's whole share, on each joining of the group. */
  assigned(partitions: readonly number[]): void;
  /** The group has answered a heartbeat. */
  confirmed(): void;
  /** The next offset that it wants, or undefined while it can take nothing from the partition. */
  position(partition: number): number | undefined;
  /** After this settles, either way, reading goes on from `position`. */
  read(batch: Batch): Promise<void>;
}

export interface LogDescription {
  /** Offsets mean something only in the log with this identity. */
  readonly id: string;
  readonly gamePartitions: number;
}

/** A way to publish records in the same commit as the change that they tell of. */
export interface Outlet {
  /** The statement to run in that commit. */
  add(chunks: readonly Chunk[]): Sql;
  /** Call it after the commit. */
  wake(chunks: readonly Chunk[]): void;
}

/** The log refuses a record for its size, and would do so again. */
export class RecordTooLarge extends Error {}

export abstract class Log {
  /**
   * Offered by a log that is in the services' own database. It locks its partitions until the
   * commit, so it suits a single statement and not a longer transaction.
   */
  readonly directOutlet?: Outlet;
  /** Waits until the log can be reached and has its topics. */
  abstract describe(): Promise<LogDescription>;
  /** At least once: a send that fails, or is retried, may have stored some records already. */
  abstract send(chunks: readonly Chunk[]): Promise<void>;
  /** By partition number. */
  abstract bounds(topic: Topic): Promise<Bounds[]>;
  /**
   * The records that are kept from offset `from` up to, but not including, `to`, a few thousand at
   * a time. It joins no group, waits for no new record, and throws if the log cannot be reached.
   */
  abstract scan(topic: Topic, partition: number, from: number, to: number): AsyncIterable<Batch>;
  /** Reads through outages, until the returned function is called. */
  abstract join(group: string, topic: Topic, reader: Reader): () => Promise<void>;
  /** Whether any reader is in the group, to take the partitions of one that has left. */
  abstract hasMembers(group: string): Promise<boolean>;
  abstract close(): Promise<void>;
}
