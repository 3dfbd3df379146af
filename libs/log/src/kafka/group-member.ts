import { setTimeout as sleep } from 'node:timers/promises';
import type { Topic } from '@crownhead/contracts';
import { Logger } from '@nestjs/common';
import type { Consumer, EachBatchPayload, Kafka } from 'kafkajs';
import { BackgroundLoop } from '../background-loop.js';
import type { Reader } from '../log.js';
import { RETRY } from './client.js';

const HEARTBEAT_MS = 500;
/** A rebalance waits for every open long poll. */
const LONG_POLL_MS = 250;
const NOT_READY_PAUSE_MS = 100;
const REPORT_OFFSETS_MS = 5_000;

export interface Membership {
  readonly group: string;
  readonly topic: Topic;
  readonly sessionMs: number;
}

/** One reader's place in a consumer group. Its kafkajs consumer is replaced whenever it crashes. */
export class GroupMember {
  private readonly keeper: BackgroundLoop;
  private readonly reporter: NodeJS.Timeout;
  private consumer?: Consumer;
  private assignment: readonly number[] = [];
  /** Where kafkajs is known to fetch next. It forgets on each joining. */
  private readonly fetching = new Map<number, number>();
  private readonly busy = new Set<number>();
  private leaving = false;
  /** Ends the keeper's present wait. */
  private interrupt?: () => void;

  constructor(
    private readonly kafka: Kafka,
    private readonly topicsExist: Promise<unknown>,
    private readonly membership: Membership,
    private readonly reader: Reader,
  ) {
    this.keeper = new BackgroundLoop(new Logger(membership.group), () => this.consumeUntilCrash());
    this.keeper.wake();
    this.reporter = setInterval(() => this.reportOffsets(), REPORT_OFFSETS_MS);
  }

  /** The keeper disconnects, because kafkajs goes on with a join that a disconnect interrupts. */
  async leave(): Promise<void> {
    this.leaving = true;
    clearInterval(this.reporter);
    this.interrupt?.();
    await this.keeper.stop();
  }

  private async unlessLeaving(wait: Promise<unknown>): Promise<void> {
    if (this.leaving) return;
    await Promise.race([wait, new Promise<void>((resolve) => (this.interrupt = resolve))]);
  }

  private async consumeUntilCrash(): Promise<void> {
    await this.unlessLeaving(this.topicsExist);
    if (this.leaving) return;
    const { group, topic, sessionMs } = this.membership;
    const consumer = (this.consumer = this.kafka.consumer({
      groupId: group,
      sessionTimeout: sessionMs,
      rebalanceTimeout: sessionMs,
      heartbeatInterval: HEARTBEAT_MS,
      maxWaitTimeInMs: LONG_POLL_MS,
      maxBytesPerPartition: 4 * 1_048_576,
      maxBytes: 32 * 1_048_576,
      allowAutoTopicCreation: false,
      retry: { ...RETRY, restartOnFailure: () => Promise.resolve(false) },
    }));
    const crash = new Promise<Error>((resolve) =>
      consumer.on(consumer.events.CRASH, ({ payload }) => resolve(payload.error)),
    );
    consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => {
      this.assignment = payload.memberAssignment[topic] ?? [];
      this.fetching.clear();
      if (!this.leaving) this.reader.assigned(this.assignment);
    });
    consumer.on(consumer.events.HEARTBEAT, () => {
      if (this.leaving) return;
      this.reader.confirmed();
      for (const partition of this.assignment)
        if (!this.busy.has(partition)) this.align(consumer, partition);
    });
    try {
      await consumer.connect();
      await consumer.subscribe({ topics: [topic], fromBeginning: true });
      if (this.leaving) return;
      await consumer.run({
        autoCommit: false,
        eachBatchAutoResolve: false,
        partitionsConsumedConcurrently: 64,
        eachBatch: (payload) => this.deliver(consumer, payload),
      });
      await this.unlessLeaving(crash);
      if (!this.leaving) throw await crash;
    } finally {
      this.assignment = [];
      await consumer.disconnect();
    }
  }

  /** Returns the reader's position if kafkajs is there already, and otherwise sends it there. */
  private align(consumer: Consumer, partition: number): number | undefined {
    const position = this.reader.position(partition);
    if (position === undefined || position === this.fetching.get(partition)) return position;
    consumer.seek({ topic: this.membership.topic, partition, offset: String(position) });
    this.fetching.set(partition, position);
    return undefined;
  }

  private async deliver(consumer: Consumer, payload: EachBatchPayload): Promise<void> {
    const { partition, messages } = payload.batch;
    if (this.reader.position(partition) === undefined || this.busy.has(partition))
      return sleep(NOT_READY_PAUSE_MS);
    if (payload.isStale() || this.align(consumer, partition) === undefined) return;

    const lastOffset = payload.batch.lastOffset();
    const nextOffset = Number(lastOffset) + 1;
    const records = messages.map(({ key, value }) => ({
      key: key?.toString() ?? '',
      value: value?.toString() ?? '',
    }));
    // kafkajs sends no heartbeat while a handler runs. It meets any failure again after the batch.
    const heartbeats = setInterval(() => void payload.heartbeat().catch(() => {}), HEARTBEAT_MS);
    this.busy.add(partition);
    try {
      await this.reader.read({ topic: this.membership.topic, partition, records, nextOffset });
      payload.resolveOffset(lastOffset);
      this.fetching.set(partition, nextOffset);
      // The reader may have taken only a part.
      this.align(consumer, partition);
    } catch {
      // The reader has logged it. The batch is fetched again, since its offset was not resolved.
      await sleep(NOT_READY_PAUSE_MS);
    } finally {
      this.busy.delete(partition);
      clearInterval(heartbeats);
    }
  }

  /** Only so that Kafka's own tools can show the lag: readers keep their offsets in Postgres. */
  private reportOffsets(): void {
    const { topic } = this.membership;
    const offsets = this.assignment.flatMap((partition) => {
      const position = this.reader.position(partition);
      return position === undefined ? [] : [{ topic, partition, offset: String(position) }];
    });
    if (offsets.length > 0) this.consumer?.commitOffsets(offsets).catch(() => {});
  }
}
