import { hash } from 'node:crypto';
import type { Log } from '@crownhead/log';
import { z } from 'zod';

const TOPIC = 'dead.letters';
const ID_LENGTH = 12;

const outcome = z.enum(['replayed', 'dismissed']);
export type Outcome = z.infer<typeof outcome>;

const letterSchema = z.looseObject({
  service: z.string(),
  topic: z.string(),
  partition: z.int(),
  // The first version's letters lack these three.
  offset: z.int().optional(),
  at: z.string().optional(),
  truncated: z.boolean().optional(),
  cause: z.string(),
  key: z.string(),
  value: z.string(),
  outcome: outcome.optional(),
});
type Stored = z.infer<typeof letterSchema>;
export type Letter = Stored & { readonly id: string };

function parse(value: string): Stored {
  try {
    return letterSchema.parse(JSON.parse(value));
  } catch {
    const cause = 'This record is not a letter.';
    return { service: 'nobody', topic: TOPIC, partition: 0, cause, key: '', value };
  }
}

/** The same in each repeat of a letter. */
const idOf = ({ service, topic, partition, offset, key, value }: Stored): string =>
  hash('sha256', JSON.stringify([service, topic, partition, offset, key, value])).slice(
    0,
    ID_LENGTH,
  );

async function* scan(log: Log, from: number, to: number): AsyncIterable<Letter> {
  for await (const { records } of log.scan(TOPIC, 0, from, to))
    for (const stored of records.map(({ value }) => parse(value)))
      yield { ...stored, id: idOf(stored) };
}

/** Each letter once, with its latest outcome. The topic is read twice, so that only ids are held. */
export async function* readLetters(log: Log): AsyncIterable<Letter> {
  const [{ low, high } = { low: 0, high: 0 }] = await log.bounds(TOPIC);
  const outcomes = new Map<string, Outcome | undefined>();
  for await (const { id, outcome } of scan(log, low, high))
    outcomes.set(id, outcome ?? outcomes.get(id));
  for await (const letter of scan(log, low, high)) {
    const outcome = outcomes.get(letter.id);
    if (outcomes.delete(letter.id)) yield { ...letter, outcome };
  }
}

/** Writes a letter again with its outcome. To a reader that knows of none, that is only a repeat. */
export function close(log: Log, { id, ...letter }: Letter, outcome: Outcome): Promise<void> {
  const records = [{ key: id, value: JSON.stringify({ ...letter, outcome }) }];
  return log.send([{ topic: TOPIC, partition: 0, records }]);
}
