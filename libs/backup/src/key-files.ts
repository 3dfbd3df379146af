import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Keys } from '@crownhead/service/operator';
import type pg from 'pg';
import { rowsOf } from './connection.js';

/** Contents by name. */
export type KeyFiles = ReadonlyMap<string, Buffer>;

/** A name with no path. Hidden files are no keys: Kubernetes keeps its own beside a secret's. */
export const isKeyName = (name: string): boolean => /^[^./][^/]*$/.test(name);

export function readKeyFiles(folder: string): KeyFiles {
  const names = (existsSync(folder) ? readdirSync(folder) : []).filter(isKeyName).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/** With another installation's keys, a backup would restore and then know no player and prove no game. */
export async function requireKeysOf(client: pg.Client, folder: string, files: KeyFiles) {
  const advice = 'Give --data, or set CROWNHEAD_KEYS as the services have it.';
  const lacking = ['journal.pem', 'session.secret'].find((name) => !files.has(name));
  if (lacking) throw new Error(`${folder} has no ${lacking}. ${advice}`);
  const { jwk } = await new Keys(folder).signingKey('journal');
  const used = await rowsOf<{ id: string }>(client, 'SELECT id FROM game.signing_keys');
  if (used.length > 0 && !used.some(({ id }) => id === jwk.kid || files.has(`journal.${id}.json`)))
    throw new Error(`The keys in ${folder} are not those of this database. ${advice}`);
}

/** The same keys may be there already: from a restore that was interrupted, or mounted read-only. */
export function requireRoomFor(files: KeyFiles, folder: string): void {
  const [other] = [...readKeyFiles(folder)].filter(([name, old]) => !files.get(name)?.equals(old));
  if (other)
    throw new Error(
      `${join(folder, other[0])} is not a key of this backup. Restore to an empty keys folder.`,
    );
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

export function writeKeyFiles(files: KeyFiles, folder: string): void {
  requireRoomFor(files, folder);
  for (const [name, content] of files) {
    const [file, draft] = [join(folder, name), join(folder, `.${name}.partial`)];
    if (existsSync(file)) continue;
    writeFileSync(draft, content, { mode: 0o600, flush: true });
    renameSync(draft, file);
  }
}
