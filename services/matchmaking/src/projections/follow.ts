import type { Topic } from '@crownhead/contracts';
import type { Sql } from '@crownhead/db';
import type { Batch, BatchTransport } from '@crownhead/log';
import type { z } from 'zod';

export type Follower = (batch: Batch) => Promise<void>;

/** Runs a topic that needs no memory. Records may repeat, so the writes must bear that. */
export function follow<Item>(
  transport: BatchTransport,
  topic: Topic,
  schema: z.ZodType<Item>,
  writesFor: (items: Item[]) => Sql[] | Promise<Sql[]>,
): Follower {
  const runner = transport.run<null, Item>({
    topic,
    open: () => null,
    process: async (work) => ({ writes: await writesFor(work.flatMap(({ items }) => items)) }),
  });
  return (batch) => runner.consume(batch, (json) => schema.parse(json));
}
