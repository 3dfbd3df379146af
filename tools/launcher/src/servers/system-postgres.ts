import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findPrograms, majorVersion, type Need } from './installed.js';
import { storedMajor, type PostgresBinaries } from './postgres.js';

const OLDEST_MAJOR = 15;

/** Packagers keep the server off PATH, in a folder per version: Debian, Red Hat, Homebrew. */
const VERSIONED_HOMES: [parent: string, name: RegExp][] = [
  ['/usr/lib/postgresql', /^\d+$/],
  ['/usr', /^pgsql-/],
  ['/opt/homebrew/opt', /^postgresql/],
  ['/usr/local/opt', /^postgresql/],
];

function versionedDirs(): string[] {
  return VERSIONED_HOMES.filter(([parent]) => existsSync(parent)).flatMap(([parent, pattern]) =>
    readdirSync(parent)
      .filter((name) => pattern.test(name))
      .map((name) => join(parent, name, 'bin')),
  );
}

/** The version that wrote the folder's database, or for a new folder the newest. */
export function findSystemPostgres(folder: string): PostgresBinaries | Need {
  const stored = storedMajor(folder);
  const [best] = findPrograms('postgres', versionedDirs())
    .map((program) => ({
      dir: dirname(realpathSync(program)),
      major: majorVersion(program, '--version', /\(PostgreSQL\) (\d+)/),
    }))
    .filter(({ dir }) => existsSync(join(dir, 'initdb')))
    .filter(({ major }) => (stored ? major === stored : major >= OLDEST_MAJOR))
    .sort((a, b) => b.major - a.major);
  if (best) return best;
  return stored
    ? { what: `PostgreSQL ${stored}`, apt: `postgresql-${stored}`, brew: `postgresql@${stored}` }
    : { what: `PostgreSQL ${OLDEST_MAJOR} or later`, apt: 'postgresql', brew: 'postgresql@18' };
}
