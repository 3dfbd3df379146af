import {
  closeSync,
  createWriteStream,
  existsSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { backUp, type Totals } from '@crownhead/backup';
import { findInstallation, onShutdown, projectFile } from '@crownhead/launcher';
import { logAsJson, readSettings } from '@crownhead/service';
import { Progress } from './rebuild-progress.js';
import { withStorage } from './rebuild-storage.js';

export interface BackupOptions {
  data?: string;
  json?: boolean;
}

/** Runs either command's work under a progress bar, and prints what it moved. */
export async function summarise(
  verb: 'Saved' | 'Restored',
  file: string,
  json: boolean | undefined,
  work: (report: Progress) => Promise<Totals>,
): Promise<void> {
  const report = new Progress(verb.toLowerCase(), 'parts');
  const startedAt = performance.now();
  const { takenAt, rows, records } = await work(report).finally(() => report.end());
  const [bytes, ms] = [statSync(file).size, Math.round(performance.now() - startedAt)];
  const counts = `${rows.toLocaleString('en')} rows and ${records.toLocaleString('en')} records`;
  console.log(
    json
      ? JSON.stringify({ file, takenAt, rows, records, bytes, ms })
      : `${verb} ${counts} as of ${takenAt} in ${(ms / 1_000).toFixed(1)} s: ${file}, ${(bytes / 1e6).toFixed(1)} MB`,
  );
}

function requireNew(file: string): void {
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
}

function createPrivately(draft: string): Writable {
  try {
    return createWriteStream(draft, { fd: openSync(draft, 'wx', 0o600), flush: true });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`No file can be written in ${dirname(draft)} (${code}).`, { cause });
  }
}

/** The file gets its name only once all of it is on the disk. */
async function writeWhole<Result>(file: string, write: (into: Writable) => Promise<Result>) {
  const draft = `${file}.${Date.now()}.partial`;
  const into = createPrivately(draft);
  const discard = async () => rmSync(draft, { force: true });
  onShutdown(discard);
  try {
    const result = await write(into);
    requireNew(file);
    renameSync(draft, file);
    const folder = openSync(dirname(file), 'r');
    fsyncSync(folder);
    closeSync(folder);
    return result;
  } finally {
    await discard();
  }
}

export async function backupTo(name: string, { data, json }: BackupOptions): Promise<void> {
  const settings = readSettings(process.env);
  logAsJson(settings.LOG_LEVEL ?? 'error');
  const file = resolve(name);
  requireNew(file);
  const keysFolder = findInstallation(data, settings.CROWNHEAD_KEYS).keysDir;
  const migrationsFolder = projectFile('prisma/migrations');
  await withStorage(settings, data, ({ db: { url }, log }) =>
    summarise('Saved', file, json, (report) =>
      writeWhole(file, (into) => backUp({ url, log, keysFolder, migrationsFolder }, into, report)),
    ),
  );
}
