import { TOPICS } from '@crownhead/contracts';
import { EmbeddedLog, type LogRecord, readAhead, type Report } from '@crownhead/log';
import { type Entry, PART_BYTES, partName } from './archive.js';
import { eachServices } from './catalogue.js';
import { rowsOf } from './connection.js';
import type { Cut, Place } from './cut.js';

/** How far a service has read one partition. */
export interface Reading {
  readonly topic: string;
  readonly partition: number;
  readonly offset: number;
  readonly logId: string;
}

export const OFFSET_ENDING = '.offset';
const OUTBOX_ROWS = 200;

const isOf = (place: Omit<Reading, 'offset' | 'logId'>) => (other: typeof place) =>
  place.topic === other.topic && place.partition === other.partition;

/** Anyone may have written to Kafka. No record of ours has what a line, or Postgres, cannot hold. */
export const lineOf = ({ key, value }: LogRecord): string =>
  `${key.replaceAll(' ', '\uFFFD')} ${value.replaceAll('\n', '\r')}`
    .replaceAll('\n', '\uFFFD')
    .replaceAll('\0', '\uFFFD')
    .replaceAll('\x1e', '\uFFFD');

/** Throws unless the database holds every service's offsets, and they are of this log. */
export async function readingsAt({ client, tables, log, places }: Cut): Promise<Reading[]> {
  const { id } = await log.describe();
  const readings: Reading[] = [];
  for (const table of eachServices(tables, 'partitions')) {
    const rows = await rowsOf<Reading>(
      client,
      `SELECT topic, partition, next_offset::float8 AS offset, log_id AS "logId" FROM ${table}`,
    );
    if (rows.length === 0 && !(log instanceof EmbeddedLog)) throw elsewhere(table);
    readings.push(...rows);
  }
  for (const reading of readings) {
    const place = `${reading.topic} partition ${reading.partition}`;
    if (reading.logId !== id)
      throw new Error(`The database follows the log ${reading.logId}, but this log is ${id}.`);
    if (reading.offset > (places.find(isOf(reading))?.high ?? 0))
      throw new Error(`The stored offset ${reading.offset} is beyond the end of ${place}.`);
  }
  // Auth reads no topic, so it has no offsets to show that it works here.
  const hasAccounts = places.some(({ topic, high }) => topic === 'auth.events' && high > 0);
  if (hasAccounts && (await rowsOf(client, 'SELECT FROM auth.players LIMIT 1')).length === 0)
    throw elsewhere('auth');
  return readings;
}

const elsewhere = (table: string) =>
  new Error(
    `The ${table.split('.')[0]} service has never run on this database. A backup needs all services on one, since separate databases have no moment in common.`,
  );

async function* logged({ log }: Cut, { topic, partition }: Place, from: number, to: number) {
  let reached = from;
  for await (const { records, nextOffset } of readAhead(log.scan(topic, partition, from, to))) {
    reached = nextOffset;
    yield records.map(lineOf);
  }
  if (reached < to) throw new Error(`${topic} partition ${partition} lacks offset ${reached}.`);
}

/** Outboxes keep their records in the same lines. */
async function* unpublished({ client, tables }: Cut, { topic, partition }: Place) {
  for (const outbox of eachServices(tables, 'outbox'))
    for (let after: string | undefined = '0'; after !== undefined;) {
      const rows: { id: string; records: string }[] = await rowsOf(
        client,
        `SELECT id, records FROM ${outbox} WHERE topic = $1 AND partition = $2 AND id > $3
         ORDER BY id LIMIT ${OUTBOX_ROWS}`,
        [topic, partition, after],
      );
      yield rows.flatMap(({ records }) => records.split('\n'));
      after = rows[OUTBOX_ROWS - 1]?.id;
    }
}

/**
 * A partition's records, with a mark wherever a reader stands, and then those that outboxes hold for
 * it. Left in an outbox, they could be overtaken: embedded, new events skip it. Gives their number.
 */
export async function* logEntries(cut: Cut, place: Place, all: readonly Reading[], report: Report) {
  const { topic, partition, low, high } = place;
  let [parts, count] = [0, 0];
  const entry = (text: string, ending = ''): Entry => ({
    name: partName(`log/${topic}/${partition}`, ++parts) + ending,
    content: Buffer.from(`${text}\n`),
  });
  async function* inParts(batches: AsyncIterable<string[]>) {
    let [part, size] = [[] as string[], 0];
    for await (const lines of batches)
      for (const line of lines) {
        count++;
        part.push(line);
        if ((size += line.length) < PART_BYTES) continue;
        yield entry(part.join('\n'));
        [part, size] = [[], 0];
      }
    if (part.length > 0) yield entry(part.join('\n'));
  }

  const offsets = [...new Set(all.filter(isOf(place)).map(({ offset }) => offset))];
  offsets.sort((one, other) => one - other);
  const expires = TOPICS[topic].retentionMs !== null;
  if (low > 0 && !expires)
    report.tell(`${topic} has lost the first ${low} records of partition ${partition}.`);
  // Nothing is rebuilt from a topic that expires, so only what is unread matters.
  let from = expires ? Math.max(low, offsets[0] ?? 0) : low;
  for (const offset of offsets) {
    yield* inParts(logged(cut, place, from, offset));
    yield entry(String(offset), OFFSET_ENDING);
    from = Math.max(from, offset);
  }
  yield* inParts(logged(cut, place, from, high));
  yield* inParts(unpublished(cut, place));
  return count;
}
