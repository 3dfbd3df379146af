import { connect } from 'node:net';
import type { ServerName } from './addresses.js';

const TIMEOUT_MS = 2000;

/** Length 10, key 18, version 0, correlation id 0, no client id. A broker that is starting is silent. */
const API_VERSIONS_REQUEST = Buffer.from('0000000a' + '0012' + '0000' + '00000000' + '0000', 'hex');

// Drivers are imported when needed, so that embedded mode never loads that of Redis.
const PROBES: Record<ServerName, (address: string) => Promise<boolean>> = {
  async postgres(connectionString) {
    const { default: pg } = await import('pg');
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: TIMEOUT_MS });
    client.on('error', () => {});
    return succeeds(client.connect(), () => client.end());
  },
  async redis(url) {
    const { Redis } = await import('ioredis');
    const options = { lazyConnect: true, retryStrategy: null, commandTimeout: TIMEOUT_MS };
    const client = new Redis(url, options).on('error', () => {});
    const pong = client.connect().then(() => client.ping());
    return succeeds(pong, () => client.disconnect());
  },
  // Not through kafkajs, which leaves a timer running for good after a connection that failed late.
  kafka(brokers) {
    const { hostname, port } = new URL(`kafka://${brokers.split(',')[0]}`);
    const socket = connect(Number(port), hostname);
    socket.write(API_VERSIONS_REQUEST);
    const answer = new Promise((resolve, reject) => {
      socket.once('data', resolve).on('error', reject).once('close', reject);
      socket.setTimeout(TIMEOUT_MS, reject);
    });
    return succeeds(answer, () => socket.destroy());
  },
};

async function succeeds(attempt: Promise<unknown>, close: () => unknown): Promise<boolean> {
  try {
    await attempt;
    return true;
  } catch {
    return false;
  } finally {
    await close();
  }
}

/** Whether a client could use the server now. */
export function serverAnswers(name: ServerName, address: string): Promise<boolean> {
  return PROBES[name](address);
}

export function serviceIsReady(url: string): Promise<boolean> {
  return fetch(`${url}/readyz`, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then(async (response) => {
      await response.arrayBuffer();
      return response.ok;
    })
    .catch(() => false);
}
