import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  findFreePorts,
  openDataFolder,
  runCommand,
  runSystem,
  temporaryDir,
} from '@crownhead/launcher';
import { BROKER_PORTS, startBrokers } from './brokers.fixture.js';
import { makeCertificates } from './certificates.fixture.js';
import { startNginx } from './nginx.fixture.js';
import { startStores } from './stores.fixture.js';

export async function run(args, env) {
  const command = runCommand(args, env);
  return { exit: await command.exited, output: command.output().trim() };
}

const tlsFiles = (server, { ca, client }) => ({
  [`${server}_TLS_CA_FILE`]: ca,
  [`${server}_TLS_CERT_FILE`]: client.cert,
  [`${server}_TLS_KEY_FILE`]: client.key,
});

async function startIn(folder) {
  const inFolder = (name) => join(folder.path, name);
  const certificates = makeCertificates(inFolder('certificates'));
  const first = await findFreePorts(3 + BROKER_PORTS);
  const ports = Array.from({ length: 3 + BROKER_PORTS }, (_, index) => first + index);
  const [httpPort, httpsPort, redisPort, brokersPort] = ports;
  const [kafka, { databaseUrl, redisUrl }, keys] = await Promise.all([
    startBrokers(folder, certificates, brokersPort),
    startStores(folder, certificates, redisPort, ports),
    run(['keys', 'create', inFolder('keys')]),
  ]);
  if (keys.exit !== 0) throw new Error(keys.output);
  writeFileSync(inFolder('kafka-password'), `${kafka.password}\n`);
  writeFileSync(inFolder('database-url'), `${databaseUrl}\n`);

  const env = {
    DATABASE_URL: databaseUrl,
    REDIS_URL: redisUrl,
    ...tlsFiles('REDIS', certificates),
    KAFKA_BROKERS: kafka.secured.join(),
    ...tlsFiles('KAFKA', certificates),
    KAFKA_SASL_USERNAME: kafka.username,
    KAFKA_SASL_PASSWORD_FILE: inFolder('kafka-password'),
    CROWNHEAD_REPLICAS: '3',
    CROWNHEAD_KEYS: inFolder('keys'),
    CROWNHEAD_MAKE_KEYS: 'off',
    CROWNHEAD_TRUSTED_PROXIES: '127.0.0.1',
    PUBLIC_URL: `https://127.0.0.1:${httpsPort}`,
  };
  const [ca, cert, key] = Object.values(tlsFiles('', certificates)).map((file) =>
    readFileSync(file, 'utf8'),
  );
  const proxyPlan = { httpPort, httpsPort };
  return { env, kafka, ca, certificates, proxyPlan, redisOptions: { tls: { ca, cert, key } } };
}

/** Three brokers, Postgres and Redis, all behind TLS; two gateways; and nginx in front. */
export async function startProduction() {
  let system;
  const { path, remove } = temporaryDir(async () => {
    await system?.stop();
    await (await opening).close();
  });
  const opening = openDataFolder(path, 'cluster');
  try {
    const folder = await opening;
    const { certificates, proxyPlan, kafka, ...servers } = await startIn(folder);
    system = await runSystem({ mode: 'cluster', copies: 2, env: servers.env });
    const nginx = await startNginx(folder, certificates, { ...proxyPlan, gateways: system.urls });
    return {
      ...system,
      ...servers,
      ...nginx,
      serversDir: path,
      kafkaBrokers: kafka.plain,
      publicUrl: servers.env.PUBLIC_URL,
      plainUrl: `http://127.0.0.1:${proxyPlan.httpPort}`,
      stop: remove,
    };
  } catch (error) {
    await remove();
    throw error;
  }
}
