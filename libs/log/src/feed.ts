import type { Topic } from '@crownhead/contracts';
import { z } from 'zod';
import type { LogRecord } from './log.js';
import type { Changes, PartitionWorker } from './partition-runner.js';

/** All that turns a topic's records into a projection. The service runs it, and so does a rebuild. */
export interface Feed<Memory = unknown, Item = unknown> extends PartitionWorker<Memory, Item> {
  /** Throws on a record that cannot be read. */
  parse(this: void, json: unknown): Item;
  /** Leaves out, without parsing them, the records that would change nothing. */
  select?(records: readonly LogRecord[], memory: Memory): readonly LogRecord[];
}

/** A feed that needs no memory. Records may repeat, so its writes must bear that. */
export function plainFeed<Item>(
  topic: Topic,
  schema: z.ZodType<Item>,
  changesFor: (items: Item[]) => Promise<Changes> | Changes,
): Feed<null, Item> {
  const compiled = z.compile(schema);
  return {
    topic,
    parse: (json) => compiled.parse(json),
    open: () => null,
    process: (work) => changesFor(work.flatMap(({ items }) => items)),
  };
}
