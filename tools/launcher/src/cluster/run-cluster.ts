import { openDataFolder, type DataFolder } from '../folder/data-folder.js';
import { metricsPortsOf } from '../folder/metrics-targets.js';
import { assignPorts } from '../folder/settings.js';
import { commandFile } from '../locations.js';
import { GAME_NODE_FLAGS } from '../node-flags.js';
import { portsFrom, requireFreePort } from '../ports.js';
import { failUnlessShuttingDown } from '../processes/shutdown.js';
import { supervise } from '../processes/supervisor.js';
import { localAddress, SERVER_NAMES, SERVER_VARIABLES } from '../servers/addresses.js';
import { startServers } from '../servers/local-servers.js';
import { serviceIsReady } from '../servers/probes.js';
import {
  privateNames,
  serviceCopies,
  urlsOf,
  type ClusterShape,
  type ServiceCopy,
} from './service-copies.js';

export interface ClusterOptions extends ClusterShape {
  data?: string;
}

const MOST_COPIES = 8;
/** A service has ended 10 s after its time to drain. */
const STOP_MS = 12_000;

/** Starts each server that the environment does not name, and returns the variables for those. */
async function provideServers(folder: DataFolder, publicPorts: number[]) {
  const isSet = (variable: string) => process.env[variable] || process.env[`${variable}_FILE`];
  const local = SERVER_NAMES.filter((name) => !isSet(SERVER_VARIABLES[name]));
  for (const name of SERVER_NAMES.filter((server) => !local.includes(server))) {
    console.error(`Not starting ${name}: ${SERVER_VARIABLES[name]} names one.`);
  }
  await startServers(folder, local, publicPorts);
  return Object.fromEntries(
    local.map((name) => [SERVER_VARIABLES[name], localAddress(folder.path, name)]),
  );
}

function startService(folder: DataFolder, copy: ServiceCopy, shared: NodeJS.ProcessEnv) {
  return supervise(
    folder,
    {
      name: copy.name,
      role: 'service',
      command: process.execPath,
      args: [
        ...(copy.service === 'game' ? GAME_NODE_FLAGS : []),
        commandFile(),
        'serve',
        copy.service,
      ],
      env: { ...shared, CROWNHEAD_HOST: copy.host, CROWNHEAD_PORT: String(copy.port) },
      ending: { signal: 'SIGTERM', graceMs: STOP_MS + (Number(shared.CROWNHEAD_DRAIN_MS) || 0) },
    },
    () => serviceIsReady(copy.url),
  );
}

async function startAll(folder: DataFolder, shape: ClusterShape): Promise<string[]> {
  const publicPorts = portsFrom(shape.port, shape.copies);
  for (const port of publicPorts) await requireFreePort(shape.host, port);
  const servers = await provideServers(folder, publicPorts);
  await assignPorts(folder.path, privateNames(shape.copies), publicPorts);
  const copies = serviceCopies(folder.path, shape);
  const shared = {
    ...process.env,
    ...servers,
    CROWNHEAD_KEYS: process.env.CROWNHEAD_KEYS || folder.keysDir,
    CROWNHEAD_AUTH_URLS: urlsOf('auth', copies).join(),
    CROWNHEAD_MATCHMAKING_URLS: urlsOf('matchmaking', copies).join(),
    CROWNHEAD_GAME_URLS: urlsOf('game', copies).join(),
    CROWNHEAD_RATING_URLS: urlsOf('rating', copies).join(),
    CROWNHEAD_ANALYTICS_URLS: urlsOf('analytics', copies).join(),
  };
  const names = copies.map(({ name }) => name);
  const metricsPorts = await metricsPortsOf(folder.path, names, publicPorts);
  await Promise.all(
    copies.map((copy) =>
      startService(folder, copy, {
        ...shared,
        CROWNHEAD_METRICS_PORT: String(metricsPorts[copy.name]),
      }),
    ),
  );
  return urlsOf('gateway', copies);
}

/** Resolves when every service is ready. The cluster then runs until this process is signalled. */
export async function runCluster(options: ClusterOptions) {
  if (options.copies < 1 || options.copies > MOST_COPIES) {
    throw new Error(`--copies must be from 1 to ${MOST_COPIES}.`);
  }
  if (options.port + options.copies - 1 > 65_535) {
    throw new Error(`${options.copies} gateways need more ports than follow ${options.port}.`);
  }
  const folder = await openDataFolder(options.data, 'cluster');
  try {
    folder.writePid('crownhead', process.pid);
    return { dataDir: folder.path, gatewayUrls: await startAll(folder, options) };
  } catch (error) {
    await folder.close();
    return failUnlessShuttingDown(error);
  }
}
