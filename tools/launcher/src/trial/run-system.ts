import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serviceCopies, type Service } from '../cluster/service-copies.js';
import type { Mode } from '../folder/data-folder.js';
import { logsDir } from '../folder/layout.js';
import { endOrphans } from '../folder/process-records.js';
import { findFreePorts, httpUrl, LOOPBACK, portsFrom } from '../ports.js';
import {
  clusterAddresses,
  isServerName,
  localAddress,
  SERVER_NAMES,
  SERVER_VARIABLES,
  type ServerAddresses,
  type ServerName,
} from '../servers/addresses.js';
import { serverAnswers, serviceIsReady } from '../servers/probes.js';
import { waitUntil } from '../wait-until.js';
import { runCommand, type CommandRun } from './command-run.js';
import { startExtraCopy, type ExtraCopy } from './extra-copy.js';
import { localControl, requirePid, type GivenServers } from './server-control.js';
import { temporaryDir } from './temporary-servers.js';

export interface SystemOptions {
  mode: Mode;
  /** The cluster's `--copies`. By default 1. */
  copies?: number;
  env?: NodeJS.ProcessEnv;
  servers?: GivenServers;
  /** The `crownhead.mjs` of another build. */
  commandFile?: string;
  /** Fills the data folder before the first start. */
  prepare?(dataDir: string): Promise<void>;
}

/** Processes go by the names of their pid files. Embedded, every service's name means the one. */
export interface RunningSystem extends ServerAddresses {
  mode: Mode;
  url: string;
  /** Every gateway. */
  urls: string[];
  dataDir: string;
  pid(name: string): number;
  /** SIGKILL. Resolves once the process runs again and the system is ready. */
  kill(name: string): Promise<void>;
  freeze(name: string): Promise<void>;
  thaw(name: string): Promise<void>;
  /** Kills a server, which stays down until `startServer`. */
  stopServer(name: ServerName): Promise<void>;
  /** Resolves once the server answers and the system is ready. */
  startServer(name: ServerName): Promise<void>;
  /** Ends any process but the embedded one, by default with SIGKILL, until `startProcess`. */
  stopProcess(name: string, signal?: NodeJS.Signals): Promise<void>;
  /** Resolves once that process is ready, whatever state the others are in. */
  startProcess(name: string): Promise<void>;
  /** A further copy of a service of the cluster. Resolves once it is ready. */
  addCopy(service: Service, env?: NodeJS.ProcessEnv): Promise<ExtraCopy>;
  /** A clean stop, and a start on the same ports and data, with `env` added for that start. */
  restart(env?: NodeJS.ProcessEnv): Promise<void>;
  logs(): string;
  /** Also deletes the data. */
  stop(): Promise<void>;
}

const LAUNCHER = 'crownhead';

function readLogs(dataDir: string, runs: readonly CommandRun[]): string {
  const dir = logsDir(dataDir);
  const files = existsSync(dir) ? readdirSync(dir) : [];
  return [
    ...runs.map((run) => `== ${LAUNCHER}\n${run.output()}`),
    ...files.map((file) => `== ${file}\n${readFileSync(join(dir, file), 'utf8')}`),
  ].join('\n');
}

/** Runs the built command on a temporary folder and free ports, for a test or a benchmark. */
export async function runSystem(options: SystemOptions): Promise<RunningSystem> {
  const { mode, servers } = options;
  const embedded = mode === 'embedded';
  const copies = embedded ? 1 : (options.copies ?? 1);
  const port = await findFreePorts(copies);
  const urls = portsFrom(port, copies).map((each) => httpUrl(LOOPBACK, each));
  const env = { ...options.env };
  if (servers) for (const name of SERVER_NAMES) env[SERVER_VARIABLES[name]] = servers[name].address;

  const runs: CommandRun[] = [];
  const extraRuns: CommandRun[] = [];
  const frozen = new Set<string>();
  const { path: dataDir, remove } = temporaryDir(async () => {
    await Promise.all(extraRuns.map((run) => run.stop('SIGKILL')));
    await stopCommand();
    await endOrphans(dataDir);
  });
  const addressOf = (name: ServerName) =>
    env[SERVER_VARIABLES[name]] ?? localAddress(dataDir, name);
  const processName = (name: string) => (embedded && !isServerName(name) ? LAUNCHER : name);
  const control = (name: string) =>
    servers && isServerName(name) ? servers[name] : localControl(dataDir, processName(name));

  const services = () =>
    embedded
      ? urls.map((url) => ({ name: LAUNCHER, url }))
      : serviceCopies(dataDir, { host: LOOPBACK, port, copies });

  function startCommand(added?: NodeJS.ProcessEnv): Promise<void> {
    const command = embedded ? ['start'] : ['cluster', `--copies=${copies}`];
    const args = [...command, `--port=${port}`, `--data=${dataDir}`];
    const run = runCommand(args, { ...env, ...added }, { file: options.commandFile });
    runs.push(run);
    return run.ready();
  }
  async function stopCommand() {
    await Promise.allSettled([...frozen].map(thaw));
    return runs.at(-1)?.stop();
  }
  async function thaw(name: string): Promise<void> {
    frozen.delete(name);
    await control(name).thaw();
  }
  async function resume(name: string, isAwaited: (name: string) => boolean): Promise<void> {
    await control(name).resume();
    if (isServerName(name)) {
      await waitUntil(`${name} to answer`, () => serverAnswers(name, addressOf(name)));
    }
    for (const service of services().filter((each) => isAwaited(each.name))) {
      await waitUntil(`${service.name} to be ready`, () => serviceIsReady(service.url));
    }
  }
  const resumeAll = (name: string) => resume(name, (each) => !frozen.has(each));
  async function halt(name: string, signal?: NodeJS.Signals): Promise<void> {
    frozen.delete(name);
    await control(name).halt(signal);
  }

  try {
    await options.prepare?.(dataDir);
    await startCommand();
  } catch (error) {
    const logs = readLogs(dataDir, runs);
    await remove();
    throw new Error(`The system did not start.\n${logs}`, { cause: error });
  }
  return {
    ...(embedded ? { databaseUrl: addressOf('postgres') } : clusterAddresses(addressOf)),
    mode,
    url: httpUrl(LOOPBACK, port),
    urls,
    dataDir,
    pid: (name) => requirePid(dataDir, processName(name)),
    async kill(name) {
      if (processName(name) !== LAUNCHER) return halt(name).then(() => resumeAll(name));
      await runs.at(-1)?.stop('SIGKILL');
      frozen.clear();
      await startCommand();
    },
    async freeze(name) {
      await control(name).freeze();
      frozen.add(name);
    },
    thaw,
    stopServer: halt,
    startServer: resumeAll,
    stopProcess: halt,
    startProcess: (name) => resume(name, (each) => each === name),
    addCopy(service, added) {
      const cluster = {
        dataDir,
        addressOf,
        copies: serviceCopies(dataDir, { host: LOOPBACK, port, copies }),
      };
      return startExtraCopy(cluster, (settings) => {
        const run = runCommand(
          ['serve', service],
          { ...settings, ...env, ...added },
          // Linux shares the CPU out by session, and its start must not take the caller's share.
          { file: options.commandFile, detached: true },
        );
        extraRuns.push(run);
        return run;
      });
    },
    async restart(added) {
      const exit = await stopCommand();
      if (exit !== 0)
        throw new Error(`A clean stop ended with ${exit}.\n${readLogs(dataDir, runs)}`);
      await startCommand(added);
    },
    logs: () => readLogs(dataDir, [...runs, ...extraRuns]),
    stop: remove,
  };
}
