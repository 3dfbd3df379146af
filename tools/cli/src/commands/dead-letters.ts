import { causeOf, type Log } from '@crownhead/log';
import { logAsJson, readSettings } from '@crownhead/service';
import { close, type Letter, readLetters } from '../dead-letters/letters.js';
import { Remedies } from '../dead-letters/remedies.js';
import { print } from '../listing.js';
import { printable } from '../operator.js';
import { type Storage, withStorage } from './rebuild-storage.js';

export interface LetterOptions {
  data?: string;
}

export interface ListOptions extends LetterOptions {
  all?: boolean;
  json?: boolean;
  limit: number;
}

const SHOWN_LENGTH = 200;

function using({ data }: LetterOptions, use: (storage: Storage) => Promise<void>): Promise<void> {
  const settings = readSettings(process.env);
  logAsJson(settings.LOG_LEVEL ?? 'error');
  return withStorage(settings, data, use);
}

function linesOf(letter: Letter): string[] {
  const { id, outcome = 'open', service, topic, partition, offset = '?', at = '' } = letter;
  const cut = (text: string) =>
    text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
  return [
    `${id}  ${outcome}  ${service}  ${topic} partition ${partition} offset ${offset}  ${at}`.trim(),
    `  cause: ${cut(letter.cause.replace(/\s+/g, ' '))}`,
    `  value: ${cut(letter.value)}`,
  ];
}

export const list = (options: ListOptions): Promise<void> =>
  using(options, async ({ log }) => {
    let printed = 0;
    for await (const letter of readLetters(log)) {
      if (letter.outcome && !options.all) continue;
      if (printed++ === options.limit)
        return console.error('There are more. Give a higher --limit to see them.');
      print(letter, linesOf, options);
    }
    if (printed === 0 && !options.json) console.log('None.');
  });

/** A letter that is named is taken even if it is closed. Nothing is done unless every id is known. */
async function* chosen(log: Log, ids: readonly string[]): AsyncIterable<Letter> {
  const missing = new Set(ids);
  const allOpen = missing.delete('all');
  if (missing.size > 0) for await (const { id } of readLetters(log)) missing.delete(id);
  if (missing.size > 0)
    throw new Error(printable(`No letter has the id ${[...missing].join(', ')}.`));
  let count = 0;
  for await (const letter of readLetters(log)) {
    if (!ids.includes(letter.id) && !(allOpen && !letter.outcome)) continue;
    count++;
    yield letter;
  }
  if (count === 0) console.log('No letter is open.');
}

export const replay = (ids: string[], options: LetterOptions): Promise<void> =>
  using(options, async (storage) => {
    const remedies = new Remedies(storage);
    let failures = 0;
    for await (const letter of chosen(storage.log, ids)) {
      try {
        const done = await remedies.apply(letter);
        await close(storage.log, letter, 'replayed');
        console.log(`${letter.id}  replayed: ${done}`);
      } catch (error) {
        failures++;
        console.error(printable(`${letter.id}  not replayed: ${causeOf(error)}`));
      }
    }
    if (failures > 0)
      throw new Error(
        `Letters not replayed: ${failures}. Use a version that reads their records, or dismiss them.`,
      );
  });

export const dismiss = (ids: string[], options: LetterOptions): Promise<void> =>
  using(options, async ({ log }) => {
    for await (const letter of chosen(log, ids)) {
      await close(log, letter, 'dismissed');
      console.log(`${letter.id}  dismissed`);
    }
  });
