import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { errorCode, readIfPresent, replaceFile } from '../files.js';
import { dataHome } from '../locations.js';
import type { Child } from '../processes/child.js';
import { afterShutdown } from '../processes/shutdown.js';
import { logsDir, pidFile, runDir } from './layout.js';
import { endOrphans, lockFolder } from './process-records.js';

export type Mode = 'embedded' | 'cluster';

export interface DataFolder {
  path: string;
  keysDir: string;
  /** The processes that run from this folder now. */
  children: Set<Child>;
  closing: AbortSignal;
  writePid(name: string, pid: number): void;
  /** Stops what still runs from the folder, and unlocks it. */
  close(): Promise<void>;
}

const COMMANDS: Record<Mode, string> = { embedded: 'npm start', cluster: 'npm run cluster' };

function createFolder(path: string): void {
  try {
    for (const dir of [runDir(path), logsDir(path)])
      mkdirSync(dir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Error(
      `Cannot use ${path} as the data folder (${errorCode(error)}). Choose another with --data.`,
      { cause: error },
    );
  }
}

const modeFile = (path: string) => join(path, 'crownhead-mode');

/** The way of running that a folder is for. Undefined if Crownhead has never run from it. */
export const modeOf = (path: string): string | undefined => readIfPresent(modeFile(path))?.trim();

function claimFor(mode: Mode, path: string): void {
  const found = modeOf(path);
  if (found === mode) return;
  if (found !== undefined) {
    throw new Error(
      `${path} holds ${found} data, which "${COMMANDS[mode]}" cannot use. Choose another folder with --data.`,
    );
  }
  const foreign = ['postgres', 'kafka', 'redis'].find((name) => existsSync(join(path, name)));
  if (foreign) {
    throw new Error(
      `${join(path, foreign)} was not made by Crownhead. Choose another folder with --data.`,
    );
  }
  replaceFile(modeFile(path), `${mode}\n`);
}

function removePidFiles(path: string): void {
  for (const name of readdirSync(runDir(path))) {
    if (name.endsWith('.pid')) rmSync(join(runDir(path), name), { force: true });
  }
}

async function stopChildren(children: Set<Child>): Promise<void> {
  for (const child of children) child.thaw();
  for (const role of ['service', 'server']) {
    await Promise.all([...children].filter((c) => c.role === role).map((child) => child.stop()));
  }
}

/** Locks a data folder, creating it if need be, and ends whatever a killed run left behind. */
export async function openDataFolder(dir: string | undefined, mode: Mode): Promise<DataFolder> {
  if (process.platform === 'win32') throw new Error('On Windows, run Crownhead under WSL.');
  if (dir === '') throw new Error('--data needs the name of a folder.');
  const path = resolve(dir ?? join(dataHome(), mode));
  const keysDir = join(path, 'keys');
  createFolder(path);
  const unlock = await lockFolder(path);
  try {
    claimFor(mode, path);
    mkdirSync(keysDir, { recursive: true, mode: 0o700 });
    await endOrphans(path);
    removePidFiles(path);
  } catch (error) {
    unlock();
    throw error;
  }

  const children = new Set<Child>();
  const closing = new AbortController();
  let closed: Promise<void> | undefined;
  const onAbruptExit = () => children.forEach((child) => child.askToStop());
  async function release(): Promise<void> {
    closing.abort(new Error(`${path} was closed.`));
    await stopChildren(children);
    process.off('exit', onAbruptExit);
    cancelCleanup();
    removePidFiles(path);
    unlock();
  }
  const close = () => (closed ??= release());
  const cancelCleanup = afterShutdown(close);
  process.on('exit', onAbruptExit);

  const writePid = (name: string, pid: number) =>
    replaceFile(pidFile(path, name), `${pid}\n`, 0o644);
  return { path, keysDir, children, closing: closing.signal, writePid, close };
}
