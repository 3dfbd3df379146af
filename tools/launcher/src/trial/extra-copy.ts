import { join } from 'node:path';
import { urlsOf, type ServiceCopy } from '../cluster/service-copies.js';
import { findFreePorts, httpUrl, LOOPBACK } from '../ports.js';
import { SERVER_NAMES, SERVER_VARIABLES, type ServerName } from '../servers/addresses.js';
import { serviceIsReady } from '../servers/probes.js';
import { waitUntil } from '../wait-until.js';
import type { CommandRun } from './command-run.js';

/** A copy of a service that an operator has started beside a cluster. Nothing restarts it. */
export type ExtraCopy = CommandRun & { url: string };

interface Cluster {
  dataDir: string;
  copies: readonly ServiceCopy[];
  addressOf(name: ServerName): string;
}

const CALLED = ['auth', 'matchmaking', 'game', 'rating', 'analytics'] as const;

/** Calls `serve` with the settings that join a process to the cluster, and waits until it is ready. */
export async function startExtraCopy(
  { dataDir, copies, addressOf }: Cluster,
  serve: (settings: NodeJS.ProcessEnv) => CommandRun,
): Promise<ExtraCopy> {
  // One of the cluster's own processes may be down, which leaves its port free.
  const port = await findFreePorts(
    1,
    copies.map((copy) => copy.port),
  );
  const run = serve({
    ...Object.fromEntries(SERVER_NAMES.map((name) => [SERVER_VARIABLES[name], addressOf(name)])),
    ...Object.fromEntries(
      CALLED.map((name) => [`CROWNHEAD_${name.toUpperCase()}_URLS`, urlsOf(name, copies).join()]),
    ),
    CROWNHEAD_KEYS: join(dataDir, 'keys'),
    CROWNHEAD_PORT: String(port),
  });
  const url = httpUrl(LOOPBACK, port);
  try {
    await waitUntil('an added copy to be ready', () => serviceIsReady(url), 120_000);
  } catch (error) {
    await run.stop('SIGKILL');
    throw new Error(`An added copy did not start.\n${run.output()}`, { cause: error });
  }
  return { ...run, url };
}
