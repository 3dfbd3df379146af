import type { Database, Sql } from '@crownhead/db';
import type { Log } from '../log.js';

/** What a replay works with. */
export interface Workbench {
  /** Here a name of the projection's tables means its shadow, and no other table can be written. */
  readonly shadow: Database;
  /** The tables as the service sees them, on the connection that holds the locks of the swap. */
  readonly live: Database;
  /** Other connections, for reading ahead. The swap locks them out of the projection's tables. */
  readonly db: Database;
  readonly log: Log;
  /** Starts one commit on the shadows, once the one before has ended. Later queries see it. */
  write(this: void, writes: readonly Sql[]): Promise<void>;
  readonly report: Report;
}

export interface Report {
  /** There are this many more to read. */
  expect(count: number): void;
  advance(count: number): void;
  /** Something that the operator should know, though the rebuild goes on. */
  tell(message: string): void;
}

/** One run through a projection's source. */
export interface Replay {
  /** Brings the shadows to where the live tables stood at the call. Gives how many it read. */
  catchUp(): Promise<number>;
  /** In the swap, before the last `catchUp`: stops the source's position from moving. */
  fence?(): Promise<void>;
  /** In the swap, after it: makes the service go on from the new tables. */
  handOver?(): Promise<void>;
}

/** A projection, as `rebuild` needs to know it. */
export interface Rebuildable {
  /** The service, which is also the schema of its tables. */
  readonly service: string;
  readonly summary: string;
  /** Each as `schema.table`, in the order in which a commit writes them. */
  readonly tables: readonly string[];
  /** What its progress counts. */
  readonly unit: 'records' | 'games';
  replay(bench: Workbench): Replay;
  /** Work that the service does on the tables behind its commits. The swap leaves the last to it. */
  settle?(shadow: Database): Promise<unknown>;
}
