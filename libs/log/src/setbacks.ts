import type { Logger } from '@nestjs/common';
import { causeOf } from './background-loop.js';
import type { Batch } from './log.js';

const MOST_RECORDS = 20_000;
/** Fewer may be bad luck, such as a handover and a lost connection. */
const SUSPECT_AFTER_FAILURES = 3;
const FIRST_REST_MS = 200;
const LONGEST_REST_MS = 5_000;

interface Setback {
  failures: number;
  /** It is over once the partition is read up to here. */
  until: number;
  mostRecords: number;
  /** Set once a record has failed by itself. */
  stuck?: { readonly offset: number; restMs: number; restUntil: number };
}

/**
 * Halves a batch that keeps failing until the record at fault is alone, and names it. That record
 * is never skipped: the fault may be in a table or in this program, and then nothing must be lost.
 */
export class Setbacks {
  private readonly byPartition = new Map<number, Setback>();

  constructor(private readonly logger: Logger) {}

  /** Such a partition commits by itself, so that it holds up no other. */
  isSuspect(partition: number): boolean {
    return (this.byPartition.get(partition)?.failures ?? 0) >= SUSPECT_AFTER_FAILURES - 1;
  }

  isResting(partition: number): boolean {
    const stuck = this.byPartition.get(partition)?.stuck;
    return stuck !== undefined && performance.now() < stuck.restUntil;
  }

  stuckPartitions(): number[] {
    return [...this.byPartition].filter(([, { stuck }]) => stuck).map(([partition]) => partition);
  }

  keepOnly(partitions: readonly number[]): void {
    for (const partition of this.byPartition.keys())
      if (!partitions.includes(partition)) this.byPartition.delete(partition);
  }

  /** Forgets a setback that the partition has left behind, here or elsewhere. */
  reached(partition: number, offset: number): void {
    if (offset >= (this.byPartition.get(partition)?.until ?? Infinity))
      this.byPartition.delete(partition);
  }

  /** As much of a batch that starts at offset `from` as should be tried now. */
  partOf(batch: Batch, from: number): Batch {
    const { partition, records, nextOffset } = batch;
    const most = this.byPartition.get(partition)?.mostRecords ?? MOST_RECORDS;
    // Only a foreign producer's transactions leave gaps, and then no offset within is known.
    if (records.length <= most || records.length !== nextOffset - from) return batch;
    return { ...batch, records: records.slice(0, most), nextOffset: from + most };
  }

  failed({ topic, partition, records, nextOffset }: Batch, from: number, error: unknown): void {
    const setback = this.byPartition.get(partition) ?? {
      failures: 0,
      until: nextOffset,
      mostRecords: records.length,
    };
    this.byPartition.set(partition, setback);
    if (++setback.failures < SUSPECT_AFTER_FAILURES) return;
    setback.until = nextOffset;
    setback.mostRecords = Math.ceil(records.length / 2);
    if (records.length > 1 && records.length === nextOffset - from) return;

    if (setback.stuck?.offset !== from) {
      setback.stuck = { offset: from, restMs: FIRST_REST_MS, restUntil: 0 };
      const key = records[0]?.key.slice(0, 100);
      this.logger.error(
        `${topic} partition ${partition} is stuck at offset ${from}, key ${key}: ${causeOf(error)}`,
      );
    }
    setback.stuck.restUntil = performance.now() + setback.stuck.restMs;
    setback.stuck.restMs = Math.min(LONGEST_REST_MS, 2 * setback.stuck.restMs);
  }
}
