import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// A running command may yet import a chunk of the build that it started from.
const READERS = join(import.meta.dirname, '../../dist/.readers');

export function registerReader() {
  const file = join(READERS, String(process.pid));
  try {
    mkdirSync(READERS, { recursive: true });
    writeFileSync(file, '');
    process.on('exit', () => rmSync(file, { force: true }));
  } catch {
    // A read-only installation runs all the same.
  }
}

function exists(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}

/** Also forgets the readers that were killed. */
export function hasReaders() {
  const pids = existsSync(READERS) ? readdirSync(READERS) : [];
  const gone = pids.filter((pid) => !exists(Number(pid)));
  for (const pid of gone) rmSync(join(READERS, pid), { force: true });
  return gone.length < pids.length;
}
