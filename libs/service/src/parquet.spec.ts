import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { z } from 'zod';
import { toParquet } from './parquet.js';

const schema = z.object({
  number: z.int32(),
  rating: z.int32().nullable(),
  name: z.string().nullable(),
  at: z.iso.datetime().nullable(),
});
const rows = Array.from({ length: 250 }, (_, number) => ({
  number,
  rating: number < 100 ? null : 150 - number,
  name: number % 3 === 0 ? null : `Nguyễn ${number % 7}`,
  at: number % 2 === 0 ? null : new Date(Date.UTC(2030, 0, 1) + number).toISOString(),
}));

test('each row group is sent before the next is read, and DuckDB reads them with their types', async () => {
  const chunks = [];
  const sentBeforeBatch = [];
  async function* batches() {
    for (let start = 0; start < rows.length; start += 100) {
      sentBeforeBatch.push(chunks.filter(({ length }) => length > 100).length);
      yield rows.slice(start, start + 100);
    }
  }
  for await (const chunk of toParquet(schema, batches(), 100)) chunks.push(chunk);
  expect(sentBeforeBatch).toEqual([0, 1, 2]);

  const folder = await mkdtemp(join(tmpdir(), 'crownhead-parquet-'));
  const duck = await (await DuckDBInstance.create()).connect();
  try {
    const file = join(folder, 'rows.parquet');
    await writeFile(file, chunks);
    const ask = async (query) => (await duck.runAndReadAll(query)).getRowObjectsJS();
    expect(JSON.parse(JSON.stringify(await ask(`FROM '${file}'`)))).toEqual(rows);
    expect((await ask(`DESCRIBE FROM '${file}'`)).map(({ column_type }) => column_type)).toEqual([
      'INTEGER',
      'INTEGER',
      'VARCHAR',
      'TIMESTAMP WITH TIME ZONE',
    ]);
    expect(
      await ask(`SELECT num_rows, num_row_groups FROM parquet_file_metadata('${file}')`),
    ).toEqual([{ num_rows: 250n, num_row_groups: 3n }]);
    // Answered with the help of each group's least and greatest values.
    expect(
      await ask(`SELECT number FROM '${file}' WHERE "at" > '2030-01-01 00:00:00.248Z'`),
    ).toEqual([{ number: 249 }]);
  } finally {
    duck.closeSync();
    await rm(folder, { recursive: true });
  }
});
