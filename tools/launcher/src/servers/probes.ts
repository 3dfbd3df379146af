import type { ServerName } from './addresses.js';

const TIMEOUT_MS = 2000;

// Drivers are imported when needed, so that embedded mode never loads those of Kafka and Redis.
const PROBES: Record<ServerName, (address: string) => Promise<boolean>> = {
  async postgres(connectionString) {
    const { default: pg } = await import('pg');
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: TIMEOUT_MS });
    client.on('error', () => {});
    return succeeds(client.connect(), () => client.end());
  },
  async redis(url) {
    const { Redis } = await import('ioredis');
    const options = {
      lazyConnect: true,
      retryStrategy: null,
      commandTimeout: TIMEOUT_MS,
      disconnectTimeout: 0,
    };
    const client = new Redis(url, options).on('error', () => {});
    const pong = client.connect().then(() => client.ping());
    return succeeds(pong, () => client.disconnect());
  },
  async kafka(brokers) {
    const { Kafka, logLevel } = (await import('kafkajs')).default;
    const admin = new Kafka({
      brokers: brokers.split(','),
      logLevel: logLevel.NOTHING,
      requestTimeout: TIMEOUT_MS,
      retry: { retries: 0 },
    }).admin();
    const listing = admin.connect().then(async () => {
      if ((await admin.describeCluster()).brokers.length === 0) throw new Error('No broker yet.');
    });
    return succeeds(listing, () => admin.disconnect());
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
