import { chownSync, lchownSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildOnce, readIfPresent } from '../files.js';
import type { DataFolder } from '../folder/data-folder.js';
import { passwordOf, portOf } from '../folder/settings.js';
import { isRoot } from '../locations.js';
import { LOOPBACK } from '../ports.js';
import { runToEnd } from '../processes/child.js';
import type { Ending } from '../processes/end-process.js';
import { isRunning } from '../processes/identity.js';
import { supervise } from '../processes/supervisor.js';
import { localAddress } from './addresses.js';
import { serverAnswers } from './probes.js';

export interface Postgres {
  url: string;
  stop(): Promise<void>;
}

export interface PostgresBinaries {
  dir: string;
  major: number;
}

/** Postgres refuses to run as root. */
const NOBODY = { uid: 65_534, gid: 65_534 };
const FAST_SHUTDOWN: Ending = { signal: 'SIGINT', graceMs: 30_000 };

const SETTINGS = {
  listen_addresses: LOOPBACK,
  unix_socket_directories: '',
  max_connections: 300,
  // The journal's indexes stay in memory, and a burst of appends does not force checkpoints.
  shared_buffers: '256MB',
  max_wal_size: '2GB',
  // Compiling a statement costs more than running any of ours.
  jit: 'off',
  // An error's details quote the row, with a player's nickname.
  log_error_verbosity: 'terse',
};

const homeOf = (folder: string) => join(folder, 'postgres');

/** The major version that wrote a folder's database, which is the only one that can read it. */
export function storedMajor(folder: string): number | undefined {
  return Number(readIfPresent(join(homeOf(folder), 'data/PG_VERSION'))) || undefined;
}

/**
 * Under root, `nobody` may be unable to reach its own folder by name, as below /root. It is handed
 * that one folder open instead, so that no permission on the way to it has to change.
 */
function accessTo(home: string) {
  const byDescriptor = isRoot && process.platform === 'linux';
  return {
    seenAs: byDescriptor ? '/proc/self/fd/3' : home,
    options: {
      cwd: '/',
      env: { PATH: '/usr/bin:/bin', LC_ALL: 'C' },
      account: isRoot ? NOBODY : undefined,
      openFolder: byDescriptor ? home : undefined,
    },
  };
}

/** Byte order for speed, and Unicode's idea of upper and lower case. */
function localeFlags(major: number): string[] {
  if (major >= 17) return ['--locale=C', '--locale-provider=builtin', '--builtin-locale=C.UTF-8'];
  return ['--locale=C', `--lc-ctype=${process.platform === 'darwin' ? 'UTF-8' : 'C.UTF-8'}`];
}

async function initialise(folder: DataFolder, binaries: PostgresBinaries, draft: string) {
  const home = homeOf(folder.path);
  const { seenAs, options } = accessTo(home);
  const secret = join(home, 'password');
  rmSync(secret, { force: true });
  writeFileSync(secret, passwordOf(folder.path, 'postgres'), { mode: 0o600, flag: 'wx' });
  if (isRoot) lchownSync(secret, NOBODY.uid, NOBODY.gid);
  try {
    await runToEnd(folder, {
      ...options,
      name: 'initdb',
      command: join(binaries.dir, 'initdb'),
      args: [
        `--pgdata=${join(seenAs, basename(draft))}`,
        `--pwfile=${join(seenAs, 'password')}`,
        '--username=postgres',
        '--auth=scram-sha-256',
        '--encoding=UTF8',
        ...localeFlags(binaries.major),
      ],
    });
  } finally {
    rmSync(secret, { force: true });
  }
}

/** Postgres takes a zombie for a live owner, and a container may have nobody to collect zombies. */
function removeDeadLock(data: string): void {
  const lock = join(data, 'postmaster.pid');
  const owner = Number.parseInt(readIfPresent(lock) ?? '');
  if (!(owner > 0 && isRunning(owner))) rmSync(lock, { force: true });
}

/** Needs a port assigned to `postgres`. */
export async function startPostgres(
  folder: DataFolder,
  binaries: PostgresBinaries,
): Promise<Postgres> {
  const home = homeOf(folder.path);
  const stored = storedMajor(folder.path) ?? binaries.major;
  if (stored !== binaries.major) {
    throw new Error(`${home} was written by PostgreSQL ${stored}, not ${binaries.major}.`);
  }
  mkdirSync(home, { recursive: true, mode: 0o700 });
  if (isRoot) chownSync(home, NOBODY.uid, NOBODY.gid);
  await buildOnce(join(home, 'data'), (draft) => initialise(folder, binaries, draft));
  removeDeadLock(join(home, 'data'));

  const { seenAs, options } = accessTo(home);
  const settings = Object.entries({ ...SETTINGS, port: portOf(folder.path, 'postgres') });
  const url = localAddress(folder.path, 'postgres');
  const { stop } = await supervise(
    folder,
    {
      ...options,
      name: 'postgres',
      role: 'server',
      command: join(binaries.dir, 'postgres'),
      args: ['-D', join(seenAs, 'data'), ...settings.map(([key, value]) => `--${key}=${value}`)],
      ending: FAST_SHUTDOWN,
      orphanEnding: FAST_SHUTDOWN,
    },
    () => serverAnswers('postgres', url),
  );
  return { url, stop };
}
