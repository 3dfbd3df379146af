import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildOnce, replaceFile } from '../files.js';
import type { DataFolder } from '../folder/data-folder.js';
import { portOf } from '../folder/settings.js';
import { cacheHome, projectFile } from '../locations.js';
import { LOOPBACK } from '../ports.js';
import { runToEnd } from '../processes/child.js';
import { supervise } from '../processes/supervisor.js';
import { localAddress } from './addresses.js';
import { findPrograms, majorVersion, type Need } from './installed.js';
import { serverAnswers } from './probes.js';

export const KAFKA_CONTROLLER = 'kafka-controller';

const OLDEST_JAVA = 17;
const CONFIG = 'server.properties';
const JVM_FLAGS = [
  '-Xms256m',
  '-Xmx512m',
  // The broker shares its cores with every service: these halve the CPU that a young JVM uses.
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:+ExitOnOutOfMemoryError',
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
  '-Dorg.slf4j.simpleLogger.showDateTime=true',
  "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
];

/** The settings of a broker that is its own controller, apart from its addresses and its folder. */
export const LONE_BROKER = {
  'process.roles': 'broker,controller',
  'node.id': 1,
  'controller.listener.names': 'CONTROLLER',
  'auto.create.topics.enable': false,
  'offsets.topic.replication.factor': 1,
  'offsets.topic.num.partitions': 1,
  // Consumers join at once, and may ask for sessions short enough for a quick takeover.
  'group.initial.rebalance.delay.ms': 0,
  'group.min.session.timeout.ms': 1000,
  // A killed broker can register again only when its last session has run out.
  'broker.heartbeat.interval.ms': 500,
  'broker.session.timeout.ms': 2000,
  // With no replica, only the disk can vouch for an acknowledged record.
  'log.flush.interval.messages': 1,
};

const pomFile = () => projectFile('infra/kafka/pom.xml');

function jarsDir(): string {
  const digest = createHash('sha256').update(readFileSync(pomFile())).digest('hex');
  return join(cacheHome(), `kafka-${digest.slice(0, 12)}`);
}

export function findJava(): string | Need {
  const { JAVA_HOME } = process.env;
  const java = findPrograms('java', JAVA_HOME ? [join(JAVA_HOME, 'bin')] : []).find(
    (program) => majorVersion(program, '-version', /version "(\d+)/) >= OLDEST_JAVA,
  );
  return (
    java ?? { what: `Java ${OLDEST_JAVA} or later`, apt: 'default-jre-headless', brew: 'openjdk' }
  );
}

/** Maven only fetches Kafka, so it is not needed a second time. */
export function missingMaven(): Need | undefined {
  if (existsSync(jarsDir()) || findPrograms('mvn').length > 0) return undefined;
  return { what: 'Maven', apt: 'maven', brew: 'maven' };
}

function fetchJars(folder: DataFolder, into: string): Promise<void> {
  console.error('Fetching Apache Kafka with Maven. This happens once.');
  return runToEnd(folder, {
    name: 'maven',
    command: 'mvn',
    args: [
      '-B',
      '-q',
      '-f',
      pomFile(),
      'dependency:copy-dependencies',
      `-DoutputDirectory=${into}`,
    ],
  });
}

export interface Broker {
  /** Names its folder, its pid file and its log. */
  name: string;
  settings: Record<string, string | number | boolean>;
  /** A listener that needs neither TLS nor a password. */
  address: string;
  /** For formatting its storage, the first time. */
  formatFlags: string[];
}

export async function startBroker(folder: DataFolder, java: string, broker: Broker): Promise<void> {
  const { name, settings, address, formatFlags } = broker;
  const jars = jarsDir();
  await buildOnce(jars, (draft) => fetchJars(folder, draft));
  const home = join(folder.path, name);
  mkdirSync(home, { recursive: true, mode: 0o700 });
  function configure(logDir: string): void {
    const all = Object.entries({ ...settings, 'log.dirs': logDir });
    replaceFile(join(home, CONFIG), all.map(([key, value]) => `${key}=${value}\n`).join(''));
  }
  const run = (...args: string[]) => ({
    command: java,
    args: [...JVM_FLAGS, '-cp', join(jars, '*'), ...args],
    cwd: home,
  });

  await buildOnce(join(home, 'data'), (draft) => {
    configure(basename(draft));
    const format = run('kafka.tools.StorageTool', 'format', `--config=${CONFIG}`, ...formatFlags);
    return runToEnd(folder, { name: `${name}-format`, ...format });
  });
  configure('data');
  await supervise(
    folder,
    {
      ...run('kafka.Kafka', CONFIG),
      name,
      role: 'server',
      ending: { signal: 'SIGTERM', graceMs: 10_000 },
    },
    () => serverAnswers('kafka', address),
  );
}

/** Needs ports assigned to `kafka` and its controller. */
export function startKafka(folder: DataFolder, java: string): Promise<void> {
  const address = localAddress(folder.path, 'kafka');
  const controller = `${LOOPBACK}:${portOf(folder.path, KAFKA_CONTROLLER)}`;
  return startBroker(folder, java, {
    name: 'kafka',
    address,
    settings: {
      ...LONE_BROKER,
      listeners: `PLAINTEXT://${address},CONTROLLER://${controller}`,
      'controller.quorum.voters': `1@${controller}`,
    },
    formatFlags: [`--cluster-id=${randomBytes(16).toString('base64url')}`],
  });
}
