import type { Topic } from '@crownhead/contracts';
import { type CustomTransportStrategy, Server } from '@nestjs/microservices';
import { lastValueFrom } from 'rxjs';
import type { Feed } from './feed.js';
import type { Batch, Log, Reader } from './log.js';
import { PartitionRunner, type PartitionWorker, type RunnerParts } from './partition-runner.js';

type AnyRunner = Omit<Reader, 'read'> & { readonly ready: boolean; stop(): Promise<void> };

export type BatchReader = (batch: Batch) => Promise<void>;

/** A NestJS transport that gives each `@EventPattern(topic)` handler whole batches of the log. */
export class BatchTransport extends Server implements CustomTransportStrategy {
  private readonly runners = new Map<Topic, AnyRunner>();
  private readonly memberships: (() => Promise<void>)[] = [];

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
        read: async (batch) => {
          const outcome = this.transformToObservable(await handler(batch));
          await lastValueFrom(outcome, { defaultValue: undefined });
        },
      };
      this.memberships.push(log.join(`crownhead.${service}.${topic}`, topic, reader));
    }
    started();
  }

  async close(): Promise<void> {
    await Promise.all([...this.runners.values()].map((runner) => runner.stop()));
    await Promise.all(this.memberships.splice(0).map((leave) => leave()));
  }

  on(): never {
    throw new Error('The batch transport has no events');
  }

  unwrap<Client = Log>(): Client {
    return this.parts.log as Client;
  }
}
