import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { causeOf } from '@crownhead/log';
import tar from 'tar-stream';

/** A file in the archive. Tar needs each one's size in advance, so whatever is long comes in parts. */
export interface Entry {
  readonly name: string;
  readonly content: Buffer;
}

export const PART_BYTES = 2 ** 20;
/** A part ends with a whole row or record, so it may be longer than planned, but never by this much. */
const MOST_ENTRY_BYTES = 256 * PART_BYTES;
const CHECKSUM = 'sha256';
/** Much of a history is hashes, so that the higher levels gain little for their time. */
const GZIP = { level: 1, chunkSize: PART_BYTES / 4 };

export const partName = (folder: string, number: number): string =>
  `${folder}/${String(number).padStart(8, '0')}`;

const addTo = (sum: Hash, { name, content }: Entry) =>
  sum.update(`${name}\n${content.length}\n`).update(content);

/** Writes a gzipped tar of the entries, and then of their checksum. */
export async function writeArchive(entries: AsyncIterable<Entry>, into: Writable): Promise<void> {
  const pack = tar.pack();
  const add = ({ name, content }: Entry) =>
    new Promise<void>((resolve, reject) =>
      pack
        .entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()))
        .on('error', reject),
    );
  async function fill(): Promise<void> {
    const sum = createHash(CHECKSUM);
    for await (const entry of entries) {
      addTo(sum, entry);
      await add(entry);
    }
    await add({ name: CHECKSUM, content: Buffer.from(`${sum.digest('hex')}\n`) });
    pack.finalize();
  }
  fill().catch((error: Error) => pack.destroy(error));
  await pipeline(pack as unknown as NodeJS.ReadableStream, createGzip(GZIP), into);
}

/** Gives the entries in their order. Only its end, without an error, shows that they were right. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const extract = tar.extract();
  const reading = pipeline(
    createReadStream(file),
    createGunzip(GZIP),
    extract as unknown as NodeJS.WritableStream,
  );
  reading.catch(() => {});
  const sum = createHash(CHECKSUM);
  let isWhole = false;
  try {
    for await (const source of extract) {
      const { name, size } = source.header;
      if (isWhole || size > MOST_ENTRY_BYTES) throw new Error('it holds a file that no backup has');
      const content = await buffer(source as unknown as NodeJS.ReadableStream);
      if (name === CHECKSUM) {
        isWhole = content.toString().trim() === sum.digest('hex');
        if (!isWhole) throw new Error('its checksum does not match');
        continue;
      }
      addTo(sum, { name, content });
      yield { name, content };
    }
    await reading;
    if (!isWhole) throw new Error('it ends without a checksum');
  } catch (error) {
    // A failure below reaches an entry that is being read only as its closing.
    extract.destroy(error as Error);
    const cause = await reading.then(
      () => error,
      (first: NodeJS.ErrnoException) =>
        first.code === 'ERR_STREAM_PREMATURE_CLOSE' ? error : first,
    );
    throw new Error(`${file} is cut short, altered or no backup: ${causeOf(cause)}.`, {
      cause: error,
    });
  }
}
