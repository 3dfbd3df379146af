import type { Topic } from '@crownhead/contracts';

/** Where a restore puts the records, one partition after another. */
export interface NewLog {
  readonly id: string;
  /** Turns to a partition, and is done with the one before. */
  turnTo(topic: Topic, partition: number): Promise<void>;
  /** Each line is a record: its key, a space and its value. */
  append(lines: readonly string[]): Promise<void>;
  /** The offset after what has been appended to this partition. */
  position(): Promise<number>;
  finish(): Promise<void>;
}
