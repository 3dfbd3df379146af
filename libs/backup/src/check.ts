import { statSync } from 'node:fs';
import { type Migration, readMigrations } from '@crownhead/db';
import { type Entry, readArchive } from './archive.js';
import { isKeyName, type KeyFiles } from './key-files.js';
import { FORMAT, MANIFEST, type Manifest, manifestSchema } from './manifest.js';

/** A file that is whole, and that this version can restore. */
export interface CheckedBackup {
  readonly file: string;
  readonly manifest: Manifest;
  readonly keys: KeyFiles;
  readonly entries: number;
  /** This version's. The backup's own are the first of them. */
  readonly migrations: Migration[];
}

const fromNewer = (file: string, sign: string) =>
  new Error(`${file} is from a newer version of Crownhead (${sign}). Restore it with that one.`);

function readManifest(file: string, { name, content }: Entry): Manifest {
  let json: { format?: unknown } | undefined;
  try {
    if (name === MANIFEST) json = JSON.parse(content.toString()) as typeof json;
  } catch {
    // The schema refuses it.
  }
  if (Number(json?.format) > FORMAT) throw fromNewer(file, `format ${Number(json?.format)}`);
  const { data } = manifestSchema.safeParse(json);
  if (!data) throw new Error(`${file} is altered or no backup: it has no valid ${MANIFEST}.`);
  return data;
}

/** Reads the whole file, so that a bad one is refused before anything is written. */
export async function checkBackup(file: string, migrationsFolder: string): Promise<CheckedBackup> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new Error(`There is no file ${file}.`);
  let manifest: Manifest | undefined;
  const keys = new Map<string, Buffer>();
  let entries = 0;
  for await (const entry of readArchive(file)) {
    manifest ??= readManifest(file, entry);
    const [, key] = /^keys\/(.*)/s.exec(entry.name) ?? [];
    if (key !== undefined && isKeyName(key)) keys.set(key, entry.content);
    entries++;
  }
  if (!manifest) throw new Error(`${file} is no backup: it is empty.`);

  const migrations = await readMigrations(migrationsFolder);
  const unknown = manifest.migrations.find(
    ({ name, checksum }, index) =>
      migrations[index]?.name !== name || migrations[index].checksum !== checksum,
  );
  if (unknown) throw fromNewer(file, `migration ${JSON.stringify(unknown.name)}`);
  return { file, manifest, keys, entries, migrations };
}
