import type { Topic } from '@crownhead/contracts';
import { applyMigrations } from '@crownhead/db';
import { type Log, readAhead, type Report } from '@crownhead/log';
import type pg from 'pg';
import { type Entry, readArchive } from './archive.js';
import type { Totals } from './back-up.js';
import { eachServices, schemasOf, type Table, tablesIn } from './catalogue.js';
import type { CheckedBackup } from './check.js';
import { withConnection } from './connection.js';
import { placesOf } from './cut.js';
import { requireRoomFor, writeKeyFiles } from './key-files.js';
import { OFFSET_ENDING } from './log-entries.js';
import { newEmbeddedLog } from './new-embedded-log.js';
import type { NewLog } from './new-log.js';
import { NewTopics, notEmpty } from './new-topics.js';
import { copyInto, openForCopies } from './table-copies.js';
import * as unfinished from './unfinished.js';

export interface Target {
  readonly url: string;
  readonly keysFolder: string;
  /** At least the backup's. */
  readonly gamePartitions: number;
  /** Gives the topics at least this many partitions. Without it, the log is in the database. */
  readonly openKafka?: (gamePartitions: number) => Promise<Log>;
}

/** A reader that stood at `old` goes on from `now`. */
interface Binding {
  readonly topic: string;
  readonly partition: number;
  readonly old: number;
  readonly now: number;
}

/** The restore's one transaction, which goes once through the file. */
class Load {
  readonly totals: Totals;
  private readonly entries: AsyncIterator<Entry, void>;
  private ahead?: Entry | void;

  constructor(
    private readonly client: pg.Client,
    private readonly backup: CheckedBackup,
    private readonly report: Report,
  ) {
    this.totals = { takenAt: backup.manifest.takenAt, rows: 0, records: 0 };
    this.entries = readAhead(readArchive(backup.file))[Symbol.asyncIterator]();
    report.expect(backup.entries);
  }

  /** Into the schema that the rows were taken from. Later migrations then treat them as any others. */
  async tables(): Promise<void> {
    const { client, report } = this;
    const { manifest, migrations } = this.backup;
    await applyMigrations(client, migrations.slice(0, manifest.migrations.length));
    const tables = await tablesIn(client, schemasOf(migrations));
    const known = new Set(tables.map(({ name }) => name));
    for (const name of Object.keys(manifest.tables))
      if (!known.has(name)) report.tell(`${name} is left out, since no migration makes it.`);

    const close = await openForCopies(client, tables);
    for await (const { name: path, content } of this.takeWhile(
      (name) => !name.startsWith('log/'),
    )) {
      const [kind, name = ''] = path.split('/');
      if (kind !== 'tables' || !known.has(name)) continue;
      const columns = manifest.tables[name] ?? [];
      this.totals.rows += await copyInto(client, { name, columns }, content);
    }
    await close();
    await client.query('SELECT setval(to_regclass(key), value::bigint) FROM json_each_text($1)', [
      manifest.sequences,
    ]);
    await applyMigrations(client, migrations);
  }

  /** Reaching the file's end also shows that it is still the one that was checked. */
  async records(log: NewLog): Promise<Binding[]> {
    const bindings: Binding[] = [];
    let place = '';
    for await (const { name, content } of this.takeWhile(() => true)) {
      const [, topic = '', digits] = name.split('/');
      const partition = Number(digits);
      if (place !== `${topic} ${partition}`) await log.turnTo(topic as Topic, partition);
      place = `${topic} ${partition}`;
      const lines = content.toString().slice(0, -1).split('\n');
      if (name.endsWith(OFFSET_ENDING)) {
        bindings.push({ topic, partition, old: Number(lines[0]), now: await log.position() });
      } else {
        await log.append(lines);
        this.totals.records += lines.length;
      }
    }
    await log.finish();
    return bindings;
  }

  private async *takeWhile(isWanted: (name: string) => boolean): AsyncIterable<Entry> {
    while ((this.ahead ??= (await this.entries.next()).value) && isWanted(this.ahead.name)) {
      yield this.ahead;
      this.ahead = undefined;
      this.report.advance(1);
    }
  }
}

/** Each partition's state stays, and with it the last heartbeats, from which the outage is credited. */
async function bind(client: pg.Client, tables: Table[], logId: string, bindings: Binding[]) {
  for (const table of eachServices(tables, 'partitions'))
    await client.query(
      `UPDATE ${table} p SET log_id = $1, next_offset = coalesce((
         SELECT b.now FROM json_to_recordset($2) AS b (topic text, partition int, old bigint, now bigint)
         WHERE (b.topic, b.partition, b.old) = (p.topic, p.partition, p.next_offset)), 0)`,
      [logId, JSON.stringify(bindings)],
    );
}

/** Puts a backup into an empty installation, which does not start until all of it is there. */
export function restore(backup: CheckedBackup, target: Target, report: Report): Promise<Totals> {
  const { url, keysFolder, gamePartitions, openKafka } = target;
  const schemas = schemasOf(backup.migrations);
  return withConnection(url, async (client) => {
    await unfinished.lockOutOthers(client);
    const interrupted = await unfinished.requireEmptyDatabase(client, schemas);
    requireRoomFor(backup.keys, keysFolder);
    // With one partition, so that none is added to topics that turn out to be somebody's.
    const kafka = await openKafka?.(1);
    const label = `Of ${backup.manifest.takenAt}, to ${(await kafka?.describe())?.id ?? 'embedded'}`;
    const used = kafka && (await placesOf(kafka)).find(({ high }) => high > 0);
    if (used && label !== interrupted) throw notEmpty(used);

    await unfinished.markUnfinished(client, label);
    await unfinished.beginRestore(client);
    const load = new Load(client, backup, report);
    await load.tables();
    const log = openKafka
      ? await NewTopics.open(await openKafka(gamePartitions))
      : await newEmbeddedLog(client, url, gamePartitions);
    const bindings = await load.records(log);
    const tables = await tablesIn(client, schemas);
    await bind(client, tables, log.id, bindings);
    await client.query(`ANALYZE ${tables.map(({ name }) => name).join()}`);
    writeKeyFiles(backup.keys, keysFolder);
    await unfinished.commitRestore(client);
    return load.totals;
  });
}
