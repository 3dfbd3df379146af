import type { Topic } from '@crownhead/contracts';
import type { Batch, BatchTransport, Changes } from '@crownhead/log';
import type { z } from 'zod';

export type Follower = (batch: Batch) => Promise<void>;

/** Runs a topic that needs no memory. Records may repeat, so the writes must bear that. */
export function follow<Item>(
  transport: BatchTransport,
  topic: Topic,
  schema: z.ZodType<Item>,
  changesFor: (items: Item[]) => Promise<Changes>,
): Follower {
  const runner = transport.run<null, Item>({
    topic,
    open: () => null,
    process: (work) => changesFor(work.flatMap(({ items }) => items)),
  });
  return (batch) => runner.consume(batch, (json) => schema.parse(json));
}
