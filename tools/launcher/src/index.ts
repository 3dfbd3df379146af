export { runCluster, type ClusterOptions } from './cluster/run-cluster.js';
export { modeOf, openDataFolder, type DataFolder, type Mode } from './folder/data-folder.js';
export {
  findInstallation,
  recordUrl,
  runningBrokers,
  runningDatabaseUrl,
  runningUrl,
} from './folder/find-installation.js';
export { metricsPortOf } from './folder/metrics-targets.js';
export { lockFolder } from './folder/process-records.js';
export { defaultKeysDir, projectFile } from './locations.js';
export { findFreePorts, httpUrl, requireFreePort } from './ports.js';
export { isRunning } from './processes/identity.js';
export { onShutdown } from './processes/shutdown.js';
export { supervise } from './processes/supervisor.js';
export {
  clusterAddresses,
  localAddress,
  type ServerAddresses,
  type ServerName,
} from './servers/addresses.js';
export { startEmbeddedPostgres } from './servers/embedded-postgres.js';
export { findPrograms } from './servers/installed.js';
export { findJava, LONE_BROKER, startBroker } from './servers/kafka.js';
export { startServers } from './servers/local-servers.js';
export type { Postgres } from './servers/postgres.js';
export { serverAnswers, serviceIsReady } from './servers/probes.js';
export { runCommand, type CommandRun } from './trial/command-run.js';
export type { ExtraCopy } from './trial/extra-copy.js';
export { runSystem, type RunningSystem, type SystemOptions } from './trial/run-system.js';
export { localControl, type GivenServers } from './trial/server-control.js';
export { startLocalPostgres, startLocalServers, temporaryDir } from './trial/temporary-servers.js';
export { waitUntil } from './wait-until.js';
