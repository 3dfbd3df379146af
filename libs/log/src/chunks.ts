import { type Sql, sql, textArray } from '@crownhead/db';
import type { Chunk, LogRecord } from './log.js';

/** How Postgres holds records: a line each, with a space after the key, which has none itself. */
export const packRecords = (records: readonly LogRecord[]): string =>
  records.map(({ key, value }) => `${key} ${value}`).join('\n');

export const unpackRecords = (text: string): LogRecord[] =>
  text.split('\n').map((line) => {
    const space = line.indexOf(' ');
    return { key: line.slice(0, space), value: line.slice(space + 1) };
  });

/** JSON escapes this character, so it can part one chunk's records from the next's. */
const CHUNK_SEPARATOR = '\x1e';

/** A table of chunks, in their order, for the FROM clause of an insert. */
export const chunkRows = (chunks: readonly Chunk[]): Sql => sql`
  unnest(
    ${textArray(chunks.map(({ topic }) => topic))},
    ${chunks.map(({ partition }) => partition)}::int[],
    ${chunks.map(({ records }) => records.length)}::int[],
    string_to_array(${chunks.map(({ records }) => packRecords(records)).join(CHUNK_SEPARATOR)}, chr(30))
  ) AS chunk (topic, partition, size, records)`;

/** One chunk for each partition that has records, which keep their order. */
export function mergeChunks(chunks: readonly Chunk[]): Chunk[] {
  const merged = new Map<string, Chunk & { records: LogRecord[] }>();
  for (const { topic, partition, records } of chunks) {
    const place = `${topic} ${partition}`;
    const chunk = merged.get(place) ?? { topic, partition, records: [] };
    for (const record of records) chunk.records.push(record);
    if (chunk.records.length > 0) merged.set(place, chunk);
  }
  return [...merged.values()];
}
