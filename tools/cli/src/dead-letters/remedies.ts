import {
  adminEvent,
  authEvent,
  gameEventSchema,
  lifecycleRecord,
  matchmakingEvent,
  partitionOfGame,
  ratingEvent,
  serviceCommand,
  type Topic,
} from '@crownhead/contracts';
import type { Log } from '@crownhead/log';
import { z } from 'zod';
import type { Storage } from '../commands/rebuild-storage.js';
import { loadProjections, rebuildOne } from '../commands/rebuild.js';
import { PROJECTIONS } from '../installation.js';
import type { Letter } from './letters.js';

const SCHEMAS: Record<Exclude<Topic, 'dead.letters'>, z.ZodType> = {
  'game.commands': serviceCommand,
  'game.events': gameEventSchema,
  'game.lifecycle': lifecycleRecord,
  'auth.events': authEvent,
  'rating.events': ratingEvent,
  'matchmaking.events': matchmakingEvent,
  'admin.events': adminEvent,
};

async function wholeValueOf(log: Log, letter: Letter): Promise<string> {
  const { topic, partition, offset, truncated, value } = letter;
  if (!truncated || offset === undefined) return value;
  for await (const { records } of log.scan(topic as Topic, partition, offset, offset + 1))
    // After a restore, the offset may be another record's.
    if (records[0]?.value.startsWith(value)) return records[0].value;
  return value;
}

/** Throws if this version cannot read the record either. */
async function readRecord(log: Log, letter: Letter): Promise<unknown> {
  if (!Object.hasOwn(SCHEMAS, letter.topic) || !Object.hasOwn(PROJECTIONS, letter.service))
    throw new Error(`${letter.service} does not read ${letter.topic}.`);
  const schema = SCHEMAS[letter.topic as keyof typeof SCHEMAS];
  const { data, error } = schema.safeParse(JSON.parse(await wholeValueOf(log, letter)));
  if (error) throw new Error(z.prettifyError(error).replace(/\s+/g, ' '));
  return data;
}

/** Gets the records of letters applied. Each remedy is safe to repeat. */
export class Remedies {
  private readonly rebuilt = new Map<string, Promise<void>>();

  constructor(private readonly storage: Storage) {}

  /** Says what was done. */
  async apply(letter: Letter): Promise<string> {
    const record = await readRecord(this.storage.log, letter);
    if (letter.topic === 'game.commands') return this.resend(serviceCommand.parse(record));
    // An event is never sent again: it would reach every other reader, and this one out of order.
    const name = letter.service as keyof typeof PROJECTIONS;
    if (!this.rebuilt.has(name)) this.rebuilt.set(name, this.rebuild(name));
    await this.rebuilt.get(name);
    return `${name} was rebuilt`;
  }

  /** A game is made only once, and any other command counts only at the `seq` that it names. */
  private async resend(command: z.infer<typeof serviceCommand>): Promise<string> {
    const { log } = this.storage;
    const partition = partitionOfGame(command.gameId) as number;
    if (partition >= (await log.describe()).gamePartitions)
      throw new Error(`game.commands has no partition ${partition}.`);
    const records = [{ key: command.gameId, value: JSON.stringify(command) }];
    await log.send([{ topic: 'game.commands', partition, records }]);
    return 'the command was sent again';
  }

  private async rebuild(service: keyof typeof PROJECTIONS): Promise<void> {
    for (const [name, projection] of await loadProjections([service]))
      await rebuildOne(name, projection, this.storage);
  }
}
