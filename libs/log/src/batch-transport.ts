import { setTimeout as sleep } from 'node:timers/promises';
import type { Topic } from '@crownhead/contracts';
import { type CustomTransportStrategy, Server } from '@nestjs/microservices';
import { lastValueFrom } from 'rxjs';
import type { Feed } from './feed.js';
import type { Batch, Log, Reader } from './log.js';
import { logLag, partitionsHeld, partitionStuck } from './metrics.js';
import { PartitionRunner, type PartitionWorker, type RunnerParts } from './partition-runner.js';
import { oneAtATime, within } from './within.js';

/** How long partitions are kept for a successor, and then how long the last commits may take. */
const HAND_OVER_MS = 3_000;
const LAST_COMMITS_MS = 1_000;
const SUCCESSOR_POLL_MS = 50;
const LAG_MS = 800;

type AnyRunner = Omit<PartitionRunner<unknown, unknown>, 'submit'>;

export type BatchReader = (batch: Batch) => Promise<void>;

/** A NestJS transport that gives each `@EventPattern(topic)` handler whole batches of the log. */
export class BatchTransport extends Server implements CustomTransportStrategy {
  private readonly runners = new Map<Topic, AnyRunner>();
  private readonly memberships = new Map<Topic, { group: string; leave(): Promise<void> }>();
  private readonly stopReporting: (() => void)[] = [];

  constructor(private readonly parts: RunnerParts) {
    super();
  }

  /** True once every topic's group is joined, and its share of partitions is held. */
  get ready(): boolean {
    return [...this.runners.values()].every(({ ready }) => ready);
  }

  /** Makes the runner that owns a topic's partitions, for that topic's handler to consume with. */
  run<Memory, Item>(worker: PartitionWorker<Memory, Item>): PartitionRunner<Memory, Item> {
    const runner = new PartitionRunner(this.parts, worker);
    this.runners.set(worker.topic, runner);
    return runner;
  }

  /** Runs a feed on every record of its topic. That topic's handler calls the result. */
  follow<Memory, Item>(feed: Feed<Memory, Item>): BatchReader {
    const runner = this.run(feed);
    return (batch) => runner.consume(batch, feed.parse);
  }

  listen(started: () => void): void {
    const { log, service } = this.parts;
    for (const [topic, runner] of this.runners) {
      const handler = this.getHandlerByPattern(topic);
      if (!handler) throw new Error(`No @EventPattern handles ${topic}`);
      const reader: Reader = {
        assigned: (partitions) => runner.assigned(partitions),
        confirmed: () => runner.confirmed(),
        position: (partition) => runner.position(partition),
        // NestJS hands back a handler's failure inside an observable, which has to be drained.
        read: (whole) =>
          runner.deliver(whole, async (batch) => {
            const outcome = this.transformToObservable(await handler(batch));
            await lastValueFrom(outcome, { defaultValue: undefined });
          }),
      };
      const group = `crownhead.${service}.${topic}`;
      this.memberships.set(topic, { group, leave: log.join(group, topic, reader) });
      this.report(topic, runner);
    }
    started();
  }

  /** Hands the partitions over. It ends in time whatever server is down, and a second call does nothing. */
  async close(): Promise<void> {
    const runners = [...this.runners];
    this.runners.clear();
    await Promise.all(
      runners.map(async ([topic, runner]) => {
        // After a failure, the group or the epochs do the same without this process's help.
        await within(HAND_OVER_MS, (overdue) => this.handOver(topic, runner, overdue)).catch(
          () => {},
        );
        await within(LAST_COMMITS_MS, () => runner.stop());
      }),
    );
    for (const stop of this.stopReporting.splice(0)) stop();
  }

  /** The runner works on outside the group, so that nobody waits for the rebalance. The epochs make it safe. */
  private async handOver(topic: Topic, runner: AnyRunner, overdue: AbortSignal): Promise<void> {
    const membership = this.memberships.get(topic);
    if (!membership) return;
    await membership.leave();
    const { log } = this.parts;
    while (
      !overdue.aborted &&
      (await log.hasMembers(membership.group)) &&
      (await runner.holdsAny())
    )
      await sleep(SUCCESSOR_POLL_MS);
  }

  private report(topic: Topic, runner: AnyRunner): void {
    const labels = { service: this.parts.service, topic };
    const readLag = oneAtATime(() => runner.lag().catch(() => undefined));
    this.stopReporting.push(
      partitionsHeld.add(() => [[labels, runner.memories().length]]),
      partitionStuck.add(() =>
        runner.setbacks.stuckPartitions().map((partition) => [{ ...labels, partition }, 1]),
      ),
      logLag.add(async () => {
        const lag = await within(LAG_MS, readLag);
        return lag === undefined ? [] : [[labels, lag]];
      }),
    );
  }

  on(): never {
    throw new Error('The batch transport has no events');
  }

  unwrap<Client = Log>(): Client {
    return this.parts.log as Client;
  }
}
