import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../files.js';
import type { DataFolder } from '../folder/data-folder.js';
import { passwordOf, portOf } from '../folder/settings.js';
import { LOOPBACK } from '../ports.js';
import { supervise } from '../processes/supervisor.js';
import { localAddress } from './addresses.js';
import { findPrograms, type Need } from './installed.js';
import { serverAnswers } from './probes.js';

export function findRedis(): string | Need {
  return findPrograms('redis-server')[0] ?? { what: 'Redis', apt: 'redis-server', brew: 'redis' };
}

/** Needs a port assigned to `redis`. Nothing is saved: all that Redis holds can be rebuilt. */
export async function startRedis(folder: DataFolder, command: string): Promise<void> {
  const home = join(folder.path, 'redis');
  mkdirSync(home, { recursive: true, mode: 0o700 });
  // In a file, because any user can read a command line.
  const settings = [
    `bind ${LOOPBACK}`,
    `port ${portOf(folder.path, 'redis')}`,
    `requirepass ${passwordOf(folder.path, 'redis')}`,
    'save ""',
  ];
  replaceFile(join(home, 'redis.conf'), `${settings.join('\n')}\n`);
  await supervise(
    folder,
    {
      name: 'redis',
      role: 'server',
      command,
      args: ['./redis.conf'],
      cwd: home,
      ending: { signal: 'SIGTERM', graceMs: 5000 },
    },
    () => serverAnswers('redis', localAddress(folder.path, 'redis')),
  );
}
