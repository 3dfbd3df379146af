import { passwordOf, portOf } from '../folder/settings.js';
import { LOOPBACK } from '../ports.js';

export const SERVER_NAMES = ['postgres', 'redis', 'kafka'] as const;
export type ServerName = (typeof SERVER_NAMES)[number];

/** The variable that tells a service where each server is. */
export const SERVER_VARIABLES: Record<ServerName, string> = {
  postgres: 'DATABASE_URL',
  redis: 'REDIS_URL',
  kafka: 'KAFKA_BROKERS',
};

export interface ServerAddresses {
  databaseUrl: string;
  kafkaBrokers?: string[];
  redisUrl?: string;
}

export function isServerName(name: string): name is ServerName {
  return name in SERVER_VARIABLES;
}

/** The address of a server that runs from a data folder, as its variable spells it. */
export function localAddress(folder: string, name: ServerName): string {
  const hostAndPort = `${LOOPBACK}:${portOf(folder, name)}`;
  if (name === 'kafka') return hostAndPort;
  const password = passwordOf(folder, name);
  return name === 'redis'
    ? `redis://:${password}@${hostAndPort}`
    : `postgres://postgres:${password}@${hostAndPort}/postgres`;
}

export function clusterAddresses(
  addressOf: (name: ServerName) => string,
): Required<ServerAddresses> {
  return {
    databaseUrl: addressOf('postgres'),
    kafkaBrokers: addressOf('kafka').split(','),
    redisUrl: addressOf('redis'),
  };
}
