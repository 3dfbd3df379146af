import type { Topic } from '@crownhead/contracts';
import { EmbeddedLog } from '@crownhead/log';
import type pg from 'pg';
import { asDatabase } from './connection.js';
import type { NewLog } from './new-log.js';

/** A reader fetches hundreds of chunks at once. */
const RECORDS_PER_CHUNK = 50;

/**
 * Fills the log's tables in the restore's transaction. It numbers the chunks itself: their trigger
 * would update one row for each, which within a transaction gets slower every time.
 */
export async function newEmbeddedLog(
  client: pg.Client,
  url: string,
  gamePartitions: number,
): Promise<NewLog> {
  const log = await EmbeddedLog.open(asDatabase(client, url), gamePartitions);
  const { id } = await log.describe();
  await log.close();
  await client.query('ALTER TABLE log.chunks DISABLE TRIGGER USER');
  let place: [Topic, number] | [] = [];
  let end = 0;
  return {
    id,
    async turnTo(topic, partition) {
      [place, end] = [[topic, partition], 0];
    },
    async append(lines) {
      const [chunks, sizes, ends]: [string[], number[], number[]] = [[], [], []];
      for (let from = 0; from < lines.length; from += RECORDS_PER_CHUNK) {
        const chunk = lines.slice(from, from + RECORDS_PER_CHUNK);
        chunks.push(chunk.join('\n'));
        sizes.push(chunk.length);
        ends.push((end += chunk.length));
      }
      await client.query(
        `INSERT INTO log.chunks (topic, partition, end_offset, size, records)
         SELECT $1, $2, * FROM unnest($3::bigint[], $4::int[], string_to_array($5, chr(30)))`,
        [...place, ends, sizes, chunks.join('\x1e')],
      );
    },
    position: async () => end,
    async finish() {
      await client.query(`
        UPDATE log.partitions p SET end_offset = coalesce((
          SELECT max(end_offset) FROM log.chunks c
          WHERE (c.topic, c.partition) = (p.topic, p.partition)), 0);
        ALTER TABLE log.chunks ENABLE TRIGGER USER;
        ANALYZE log.chunks`);
    },
  };
}
