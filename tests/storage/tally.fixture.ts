import { sql } from '@crownhead/db';
import { BatchTransport, Outbox } from '@crownhead/log';
import { Controller, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { EventPattern, Payload } from '@nestjs/microservices';
import { z } from 'zod';
import { recordsOf } from './storage.fixture.js';

export const INPUT = 'game.commands';
export const OUTPUT = 'game.events';
/** Any service with tables for partitions and an outbox would do. */
const SERVICE = 'clock';

/** Empties the service's tables, and sets its offsets to the end of the log. */
export async function resetTally({ query, log, endsOf }) {
  await query(`
    CREATE TABLE IF NOT EXISTS clock.totals (partition int, total int CHECK (total > 0));
    TRUNCATE clock.totals, clock.partitions, clock.outbox`);
  await query(
    `INSERT INTO clock.partitions (topic, partition, epoch, log_id, next_offset)
     SELECT $1, number - 1, 0, $2, position FROM unnest($3::int[]) WITH ORDINALITY e (position, number)`,
    [INPUT, (await log.describe()).id, await endsOf(INPUT)],
  );
}

/**
 * A NestJS microservice that adds up each partition's numbers in memory. It stores each running
 * total as a row, the last as the partition's state, and publishes them all.
 */
export async function startTally(
  storage,
  { log = storage.log, inHandler, inProcess, publishesAlone } = {},
) {
  const seen = { batches: [], opened: [], announced: [], halts: [] };
  const outbox = new Outbox(SERVICE, storage.db, log);
  const halt = ({ message }) => seen.halts.push(message);
  const transport = new BatchTransport({ service: SERVICE, db: storage.db, log, outbox, halt });
  const runner = transport.run({
    topic: INPUT,
    publishesAlone,
    open(partition, state) {
      seen.opened.push(partition);
      return { partition, total: state ?? 0 };
    },
    stateOf: ({ total }) => total,
    async process(work) {
      const rows = work.flatMap(({ memory, items }) =>
        items.map((number) => ({ partition: memory.partition, total: (memory.total += number) })),
      );
      await inProcess?.(rows);
      return {
        writes: [
          sql`INSERT INTO clock.totals
              SELECT * FROM json_populate_recordset(NULL::clock.totals, ${JSON.stringify(rows)})`,
        ],
        outbox: work.map(({ memory: { partition } }) => ({
          topic: OUTPUT,
          partition,
          records: recordsOf(
            rows.filter((row) => row.partition === partition).map(({ total }) => total),
          ),
        })),
        committed: () => seen.announced.push(...rows.map(({ total }) => total)),
      };
    },
  });

  @Controller()
  class TallyController {
    @EventPattern(INPUT)
    async read(@Payload() batch) {
      seen.batches.push(batch.records.map(({ value }) => value));
      await inHandler?.();
      await runner.consume(batch, (json) => z.int().parse(json));
    }
  }
  @Module({ controllers: [TallyController] })
  class TallyModule {}

  const app = await NestFactory.createMicroservice(TallyModule, { strategy: transport });
  const close = async () => {
    await app.close();
    await outbox.stop();
  };
  await app.listen();
  return storage.closing({ ...seen, transport, runner, close });
}
