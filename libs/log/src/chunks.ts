import type { Chunk, LogRecord } from './log.js';

/** How Postgres holds records: a line each, with a space after the key, which has none itself. */
export const packRecords = (records: readonly LogRecord[]): string =>
  records.map(({ key, value }) => `${key} ${value}`).join('\n');

export const unpackRecords = (text: string): LogRecord[] =>
  text.split('\n').map((line) => {
    const space = line.indexOf(' ');
    return { key: line.slice(0, space), value: line.slice(space + 1) };
  });

/** One chunk for each partition that has records, in their order. */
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
