import type { Writable } from 'node:stream';
import { type Migration, readMigrations } from '@crownhead/db';
import type { Log, Report } from '@crownhead/log';
import { type Entry, writeArchive } from './archive.js';
import { eachServices, schemasOf, sequencesIn } from './catalogue.js';
import { rowsOf, withConnection } from './connection.js';
import { type Cut, takeCut } from './cut.js';
import { readKeyFiles, requireKeysOf } from './key-files.js';
import { logEntries, readingsAt } from './log-entries.js';
import { FORMAT, MANIFEST, type Manifest } from './manifest.js';
import { tableEntries } from './table-copies.js';

export interface Source {
  readonly url: string;
  readonly log: Log;
  readonly keysFolder: string;
  readonly migrationsFolder: string;
}

export interface Totals {
  readonly takenAt: string;
  rows: number;
  records: number;
}

/** The rows of an outbox that Kafka has refused. All others go with the log's records. */
const SET_ASIDE = 'id < 0';

async function manifestOf(cut: Cut, known: readonly Migration[]): Promise<Manifest> {
  const migrations = await rowsOf<{ name: string; checksum: string }>(
    cut.client,
    `SELECT migration_name AS name, checksum FROM public._prisma_migrations
     WHERE finished_at IS NOT NULL ORDER BY migration_name COLLATE "C"`,
  );
  // It might have topics or schemas that this version would leave out.
  const newer = migrations.find(({ name }) => !known.some((each) => each.name === name));
  if (newer)
    throw new Error(`A newer Crownhead has migrated this database (${newer.name}). Use that one.`);
  const { id: logId, gamePartitions } = await cut.log.describe();
  return {
    format: FORMAT,
    takenAt: cut.takenAt.toISOString(),
    migrations,
    logId,
    gamePartitions,
    tables: Object.fromEntries(cut.tables.map(({ name, columns }) => [name, columns])),
    sequences: await sequencesIn(cut.client, schemasOf(known)),
  };
}

/** Writes one moment of an installation, which may be running. */
export async function backUp(source: Source, into: Writable, report: Report): Promise<Totals> {
  const migrations = await readMigrations(source.migrationsFolder);
  return withConnection(source.url, async (client) => {
    const cut = await takeCut(client, source, schemasOf(migrations));
    const manifest = await manifestOf(cut, migrations);
    const readings = await readingsAt(cut);
    // After the cut, so that every key which signed something in it is there.
    const keys = readKeyFiles(source.keysFolder);
    await requireKeysOf(client, source.keysFolder, keys);

    const totals = { takenAt: manifest.takenAt, rows: 0, records: 0 };
    const outboxes = eachServices(cut.tables, 'outbox');
    async function* entries(): AsyncIterable<Entry> {
      yield { name: MANIFEST, content: Buffer.from(JSON.stringify(manifest, null, 2)) };
      for (const [name, content] of keys) yield { name: `keys/${name}`, content };
      for (const table of cut.tables) {
        const where = outboxes.includes(table.name) ? SET_ASIDE : undefined;
        totals.rows += yield* tableEntries(client, table, where);
        report.advance(1);
      }
      for (const place of cut.places) {
        totals.records += yield* logEntries(cut, place, readings, report);
        report.advance(1);
      }
    }
    report.expect(cut.tables.length + cut.places.length);
    await writeArchive(entries(), into);
    return totals;
  });
}
