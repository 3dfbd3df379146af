import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import copyStreams from 'pg-copy-streams';
import { type Entry, PART_BYTES, partName } from './archive.js';
import type { Table } from './catalogue.js';
import { rowsOf } from './connection.js';

const columnsOf = ({ columns }: Table) => columns.map(pg.escapeIdentifier).join();

/** In COPY's text format, which every version of Postgres reads. A line is a row. Gives their number. */
export async function* tableEntries(client: pg.Client, table: Table, where = 'true') {
  const rows = `SELECT ${columnsOf(table)} FROM ONLY ${table.name} WHERE ${where}`;
  const copy = client.query(copyStreams.to(`COPY (${rows}) TO STDOUT`));
  let parts = 0;
  let pieces: Buffer[] = [];
  let size = 0;
  const part = (): Entry => ({
    name: partName(`tables/${table.name}`, ++parts),
    content: Buffer.concat(pieces),
  });
  for await (const piece of copy as AsyncIterable<Buffer>) {
    size += piece.length;
    const end = size < PART_BYTES ? 0 : piece.lastIndexOf('\n') + 1;
    if (end > 0) {
      pieces.push(piece.subarray(0, end));
      yield part();
      [pieces, size] = [[], piece.length - end];
    }
    pieces.push(piece.subarray(end));
  }
  if (size > 0) yield part();
  return copy.rowCount;
}

export async function copyInto(client: pg.Client, table: Table, rows: Buffer): Promise<number> {
  const copy = client.query(
    copyStreams.from(`COPY ${table.name} (${columnsOf(table)}) FROM STDIN`),
  );
  await pipeline(Readable.from([rows]), copy);
  return copy.rowCount;
}

/**
 * Empties the tables of whatever migrations put there, and lets rows in as they are, in any order.
 * It needs only the owner's rights. The result brings back the triggers, and checks the foreign keys.
 */
export async function openForCopies(client: pg.Client, tables: readonly Table[]) {
  const names = tables.map(({ name }) => name);
  const keys = await rowsOf<{ table: string; name: string; definition: string }>(
    client,
    `SELECT conrelid::regclass AS table, quote_ident(conname) AS name,
       pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])`,
    [names],
  );
  const run = async (statements: string[]) => void (await client.query(statements.join(';')));
  await run([
    ...keys.map(({ table, name }) => `ALTER TABLE ${table} DROP CONSTRAINT ${name}`),
    ...names.map((name) => `ALTER TABLE ${name} DISABLE TRIGGER USER`),
    `TRUNCATE ${names.join()}`,
  ]);
  return () =>
    run([
      ...names.map((name) => `ALTER TABLE ${name} ENABLE TRIGGER USER`),
      ...keys.map((key) => `ALTER TABLE ${key.table} ADD CONSTRAINT ${key.name} ${key.definition}`),
    ]);
}
