import type { ExportFormat } from '@crownhead/contracts';
import { type Chunks, type Row, toParquet } from '@crownhead/service';
import type { z } from 'zod';
import { csvHeading, csvRows } from './csv.js';

/** A file that goes on from another has no heading, so that it can be added to that one's end. */
export async function* asTable(
  format: Exclude<ExportFormat, 'pdn'>,
  row: z.ZodObject,
  batches: AsyncIterable<readonly Row[]>,
  goesOn: boolean,
): Chunks {
  if (format === 'parquet') return yield* toParquet(row, batches);
  const columns = Object.keys(row.shape);
  let heading = format === 'csv' && !goesOn ? csvHeading(columns) : '';
  for await (const rows of batches) {
    yield format === 'csv'
      ? heading + csvRows(columns, rows)
      : rows.map((each) => `${JSON.stringify(each)}\n`).join('');
    heading = '';
  }
}

/** Makes the first chunk now, so that what fails at once can still be answered with a refusal. */
export async function begun(chunks: Chunks): Promise<Chunks> {
  const rest = chunks[Symbol.asyncIterator]();
  const first = await rest.next();
  return (async function* () {
    if (first.done) return;
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => rest };
  })();
}
