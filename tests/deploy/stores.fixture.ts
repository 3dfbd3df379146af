import { appendFileSync, chownSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localAddress, serverAnswers, startServers, waitUntil } from '@crownhead/launcher';
import { Redis } from 'ioredis';

async function securePostgres(folder, { ca, server, client }) {
  const data = join(folder.path, 'postgres/data');
  const { uid, gid } = statSync(data);
  for (const [name, from] of Object.entries({
    'ca.crt': ca,
    'server.crt': server.cert,
    'server.key': server.key,
  })) {
    writeFileSync(join(data, name), readFileSync(from), { mode: 0o600 });
    chownSync(join(data, name), uid, gid);
  }
  appendFileSync(join(data, 'postgresql.conf'), "ssl = on\nssl_ca_file = 'ca.crt'\n");
  writeFileSync(
    join(data, 'pg_hba.conf'),
    'hostssl all all all scram-sha-256 clientcert=verify-ca\n',
  );
  process.kill(Number.parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8')), 'SIGHUP');

  const tls = { sslmode: 'verify-full', sslrootcert: ca, sslcert: client.cert, sslkey: client.key };
  const url = `${localAddress(folder.path, 'postgres')}?${new URLSearchParams(tls)}`;
  await waitUntil('Postgres to speak TLS', () => serverAnswers('postgres', url));
  return url;
}

async function secureRedis(folder, { ca, server }, port) {
  const url = new URL(localAddress(folder.path, 'redis'));
  const redis = new Redis(url.href);
  try {
    const files = [
      'tls-ca-cert-file',
      ca,
      'tls-cert-file',
      server.cert,
      'tls-key-file',
      server.key,
    ];
    await redis.call('CONFIG', 'SET', ...files, 'tls-port', port, 'port', 0);
  } finally {
    redis.disconnect();
  }
  return `rediss://:${url.password}@127.0.0.1:${port}`;
}

/** Postgres and Redis, which then take only TLS, with a client certificate and a password. */
export async function startStores(folder, certificates, redisPort, reservedPorts) {
  await startServers(folder, ['postgres', 'redis'], reservedPorts);
  return {
    databaseUrl: await securePostgres(folder, certificates),
    redisUrl: await secureRedis(folder, certificates, redisPort),
  };
}
