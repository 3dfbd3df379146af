import { setImmediate } from 'node:timers/promises';
import type { SchemaElement } from 'hyparquet-writer';
import { z } from 'zod';

export type Row = Readonly<Record<string, string | number | null>>;

/** One column of a group this large is encoded in a few milliseconds. */
const ROWS_PER_GROUP = 16_384;

function elementOf([name, field]: [string, z.ZodType]): SchemaElement {
  const value = field instanceof z.ZodNullable ? field.unwrap() : field;
  const column = { name, repetition_type: value === field ? 'REQUIRED' : 'OPTIONAL' } as const;
  if (value instanceof z.ZodNumber) return { ...column, type: 'INT32' };
  if (!(value instanceof z.ZodISODateTime))
    return { ...column, type: 'BYTE_ARRAY', converted_type: 'UTF8' };
  const logical_type = { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'MILLIS' } as const;
  return { ...column, type: 'INT64', converted_type: 'TIMESTAMP_MILLIS', logical_type };
}

/**
 * Writes rows as Parquet, with the types of their schema, and holds one row group at a time. It gives
 * a chunk, perhaps empty, for each batch, so that a reader who has left is noticed.
 */
export async function* toParquet(
  row: z.ZodObject,
  batches: AsyncIterable<readonly Row[]>,
  rowsPerGroup = ROWS_PER_GROUP,
): AsyncGenerator<Uint8Array> {
  const { ByteWriter, ParquetWriter } = await import('hyparquet-writer');
  const elements = Object.entries<z.ZodType>(row.shape).map(elementOf);
  const columns = elements.map(({ name, type }) => ({
    name,
    isTime: type === 'INT64',
    data: [] as unknown[],
  }));
  const bytes = new ByteWriter();
  const schema = [{ name: 'root', num_children: elements.length }, ...elements];
  const file = new ParquetWriter({ writer: bytes, schema });
  let held = 0;

  function takeBytes(): Uint8Array {
    const taken = bytes.getBytes().slice();
    bytes.index = 0;
    return taken;
  }

  /** The library writes a group without a pause, so it is given a column at a time, and they are joined. */
  async function writeGroup(): Promise<void> {
    for (const { name, data } of columns) {
      await setImmediate();
      await file.write({ columnData: [{ name, data: data.splice(0) }], rowGroupSize: held });
    }
    const group = file.row_groups.splice(-columns.length).reduce((joined, part) => ({
      ...joined,
      columns: [...joined.columns, ...part.columns],
      total_byte_size: joined.total_byte_size + part.total_byte_size,
      total_compressed_size:
        (joined.total_compressed_size ?? 0n) + (part.total_compressed_size ?? 0n),
    }));
    file.row_groups.push(group);
    file.num_rows -= BigInt(held * (columns.length - 1));
    held = 0;
  }

  for await (const batch of batches) {
    for (const { name, isTime, data } of columns)
      for (const { [name]: value } of batch) data.push(isTime && value ? new Date(value) : value);
    held += batch.length;
    if (held >= rowsPerGroup) await writeGroup();
    yield takeBytes();
  }
  if (held > 0) await writeGroup();
  await file.finish();
  yield takeBytes();
}
