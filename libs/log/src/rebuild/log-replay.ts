import { Readable } from 'node:stream';
import type { Topic } from '@crownhead/contracts';
import { sql } from '@crownhead/db';
import { unpackRecords } from '../chunks.js';
import type { Feed } from '../feed.js';
import type { Batch, LogRecord } from '../log.js';
import { outboxTable } from '../outbox.js';
import { PartitionTable } from '../partition-table.js';
import type { Replay, Workbench } from './rebuildable.js';

export interface LogSources {
  /** The service, whose rows say how far each feed has been read. */
  readonly service: string;
  /** For a topic of one partition that the service writes. All that it has committed is read first. */
  readonly own?: Feed;
  readonly feeds: readonly Feed[];
}

/** How far the replay is in one partition. */
interface Cursor {
  readonly feed: Feed;
  readonly partition: number;
  readonly memory: unknown;
  nextOffset: number;
  state?: unknown;
  /** What follows is left to the service. */
  stopped?: boolean;
}

interface Leg {
  readonly cursor: Cursor;
  readonly to: number;
}

/** Yields what `source` does, and meanwhile fetches the next. */
export const readAhead = <Item>(source: AsyncIterable<Item>): AsyncIterable<Item> =>
  Readable.from(source, { highWaterMark: 1 });

/**
 * Runs a service's feeds from offset 0 to where the service stands. It goes no further, since the
 * service has yet to tell of what lies beyond; and it never publishes, or calls `committed`.
 */
export class LogReplay implements Replay {
  private readonly cursors = new Map<Feed, Cursor[]>();

  constructor(
    private readonly bench: Workbench,
    private readonly sources: LogSources,
  ) {}

  /** Offsets, outbox, log: in this order, nothing that a commit up to those offsets wrote is missed. */
  async catchUp(): Promise<number> {
    const { own, feeds } = this.sources;
    const legs: Leg[] = [];
    for (const feed of feeds) legs.push(...(await this.legsToOffsets(feed)));
    const unsent = own ? await this.outboxOf(own.topic) : [];
    const ownLegs = own ? await this.legsToEnd(own) : [];
    const count = [...ownLegs, ...legs].reduce(
      (sum, { cursor, to }) => sum + (cursor.stopped ? 0 : Math.max(0, to - cursor.nextOffset)),
      0,
    );
    this.bench.report.expect(count);

    for (const leg of ownLegs) {
      await this.read(leg);
      if (unsent.length > 0) await this.apply(leg.cursor, unsent);
    }
    for (const leg of legs) await this.read(leg);
    return count;
  }

  async fence(): Promise<void> {
    const { id } = await this.bench.log.describe();
    for (const feed of this.sources.feeds)
      await this.tableOf(feed).lock(this.cursors.get(feed)?.length ?? 0, id);
  }

  async handOver(): Promise<void> {
    for (const feed of this.sources.feeds) {
      const progress = (this.cursors.get(feed) ?? []).map(({ partition, nextOffset, state }) => ({
        partition,
        nextOffset,
        state,
      }));
      await this.tableOf(feed).dispossess(progress);
    }
  }

  private tableOf({ topic }: Feed): PartitionTable {
    return new PartitionTable(this.sources.service, topic, this.bench.live);
  }

  private async legsToEnd(feed: Feed): Promise<Leg[]> {
    const cursors = this.cursors.get(feed) ?? [];
    this.cursors.set(feed, cursors);
    const legs: Leg[] = [];
    for (const [partition, { low, high }] of (await this.bench.log.bounds(feed.topic)).entries()) {
      const memory = cursors[partition] ? undefined : await feed.open(partition, null);
      const cursor = (cursors[partition] ??= { feed, partition, memory, nextOffset: 0 });
      if (low > cursor.nextOffset)
        throw new Error(
          `${feed.topic} has lost the first ${low} records of partition ${partition}.`,
        );
      legs.push({ cursor, to: high });
    }
    return legs;
  }

  private async legsToOffsets(feed: Feed): Promise<Leg[]> {
    const { id } = await this.bench.log.describe();
    const rows = await this.tableOf(feed).rows();
    const legs = await this.legsToEnd(feed);
    for (const { partition, logId, nextOffset } of rows) {
      const place = `${feed.topic} partition ${partition}`;
      if (logId !== id)
        throw new Error(
          `The database follows ${place} of the log ${logId}, but this log is ${id}.`,
        );
      if (nextOffset > (legs[partition]?.to ?? 0))
        throw new Error(`The stored offset ${nextOffset} is beyond the end of ${place}.`);
    }
    const offsets = new Map(rows.map(({ partition, nextOffset }) => [partition, nextOffset]));
    return legs.map(({ cursor }) => ({ cursor, to: offsets.get(cursor.partition) ?? 0 }));
  }

  private async outboxOf(topic: Topic): Promise<LogRecord[]> {
    const rows = await this.bench.live.query<{ records: string }>(sql`
      SELECT records FROM ${outboxTable(this.sources.service)} WHERE topic = ${topic} ORDER BY id`);
    return rows.flatMap(({ records }) => unpackRecords(records));
  }

  private async read({ cursor, to }: Leg): Promise<void> {
    const { feed, partition } = cursor;
    if (cursor.stopped || cursor.nextOffset >= to) return;
    const place = `${feed.topic} partition ${partition}`;
    const { log, report } = this.bench;
    for await (const batch of readAhead<Batch>(
      log.scan(feed.topic, partition, cursor.nextOffset, to),
    )) {
      if (!(await this.apply(cursor, batch.records))) {
        cursor.stopped = true;
        report.advance(to - cursor.nextOffset);
        return report.tell(
          `From offset ${cursor.nextOffset}, ${place} calls for records that were never published. The service will read it again from there.`,
        );
      }
      report.advance(batch.nextOffset - cursor.nextOffset);
      cursor.nextOffset = batch.nextOffset;
    }
    if (cursor.nextOffset < to) throw new Error(`${place} lacks offset ${cursor.nextOffset}.`);
  }

  /** False, with nothing written, if the records call for publishing. */
  private async apply(cursor: Cursor, records: readonly LogRecord[]): Promise<boolean> {
    const { feed, memory } = cursor;
    const chosen = feed.select?.(records, memory) ?? records;
    const items = chosen.flatMap(({ value }) => {
      try {
        return [feed.parse(JSON.parse(value))];
      } catch {
        return [];
      }
    });
    if (items.length < chosen.length)
      this.bench.report.tell(
        `Unreadable records in ${feed.topic}, left out as the service left them: ${chosen.length - items.length}.`,
      );
    const { writes, outbox = [] } = await feed.process([{ memory, items }]);
    if (outbox.some((chunk) => chunk.records.length > 0)) return false;
    await this.bench.write(writes);
    cursor.state = feed.stateOf?.(memory);
    return true;
  }
}
