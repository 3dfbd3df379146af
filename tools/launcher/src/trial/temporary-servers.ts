import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDataFolder, type DataFolder, type Mode } from '../folder/data-folder.js';
import { afterShutdown } from '../processes/shutdown.js';
import { clusterAddresses, localAddress, SERVER_NAMES } from '../servers/addresses.js';
import type { ServerAddresses } from '../servers/addresses.js';
import { startEmbeddedPostgres } from '../servers/embedded-postgres.js';
import { startServers } from '../servers/local-servers.js';
import type { Postgres } from '../servers/postgres.js';

/** A new folder. Its `remove`, which a signal also calls, first lets `vacate` stop its users. */
export function temporaryDir(vacate: () => Promise<void>) {
  const path = mkdtempSync(join(tmpdir(), 'crownhead-'));
  let removed: Promise<void> | undefined;
  const remove = () =>
    (removed ??= vacate().then(() => {
      rmSync(path, { recursive: true, force: true });
      cancelCleanup();
    }));
  const cancelCleanup = afterShutdown(remove);
  return { path, remove };
}

async function inTemporaryFolder<T>(mode: Mode, start: (folder: DataFolder) => Promise<T>) {
  const { path, remove } = temporaryDir(async () => (await opening).close());
  const opening = openDataFolder(path, mode);
  try {
    return { ...(await start(await opening)), stop: remove };
  } catch (error) {
    await remove();
    throw error;
  }
}

/** A throwaway Postgres, the same and set up the same as the one that `mode` runs on. */
export function startLocalPostgres(mode: Mode = 'embedded'): Promise<Postgres> {
  return inTemporaryFolder(mode, async (folder) => {
    if (mode === 'embedded') await startEmbeddedPostgres(folder);
    else await startServers(folder, ['postgres']);
    return { url: localAddress(folder.path, 'postgres') };
  });
}

/** Throwaway copies of the servers that `mode` runs on, with no service. */
export async function startLocalServers(
  mode: Mode,
): Promise<ServerAddresses & { stop(): Promise<void> }> {
  if (mode === 'embedded') {
    const { url, stop } = await startLocalPostgres(mode);
    return { databaseUrl: url, stop };
  }
  return inTemporaryFolder(mode, async (folder) => {
    await startServers(folder, SERVER_NAMES);
    return clusterAddresses((name) => localAddress(folder.path, name));
  });
}
