import { createRequire } from 'node:module';
import { connect, isIP } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import { Logger } from '@nestjs/common';
import kafkajs, {
  type ISocketFactory,
  type Kafka,
  type PartitionMetadata,
  type SASLOptions,
} from 'kafkajs';

/** Every field is set, because kafkajs changes its defaults under NODE_ENV=test. */
export const RETRY = {
  initialRetryTime: 100,
  maxRetryTime: 500,
  factor: 0.2,
  multiplier: 2,
  retries: 3,
};

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests(this: RequestQueue): void;
}

interface Cluster {
  findTopicPartitionMetadata(topic: string): PartitionMetadata[];
  findLeaderForPartitions(this: Cluster, topic: string, partitions: (number | string)[]): unknown;
}

const require = createRequire(import.meta.url);

// kafkajs 2.2.4 re-arms this timer with nothing pending, which wakes an idle process each millisecond.
const { prototype: queue } = require('kafkajs/src/network/requestQueue') as {
  prototype: RequestQueue;
};
const scheduleCheck = queue.scheduleCheckPendingRequests;
queue.scheduleCheckPendingRequests = function () {
  if (this.pending.length > 0) scheduleCheck.call(this);
};

// It also drops, yet acknowledges, records for a partition that was added after it read its
// metadata. An error of this name makes it read the metadata again and retry.
const { prototype: cluster } = require('kafkajs/src/cluster') as { prototype: Cluster };
const findLeaders = cluster.findLeaderForPartitions;
cluster.findLeaderForPartitions = function (topic, partitions) {
  const known = new Set(
    this.findTopicPartitionMetadata(topic).map(({ partitionId }) => partitionId),
  );
  const unknown = partitions.find((partition) => !known.has(Number(partition)));
  if (unknown !== undefined)
    throw Object.assign(new kafkajs.KafkaJSError(`${topic} has no partition ${unknown}`), {
      name: 'KafkaJSMetadataNotLoaded',
    });
  return findLeaders.call(this, topic, partitions);
};

const withoutNagle: ISocketFactory = ({ host, port, ssl, onConnect }) => {
  const socket = ssl
    ? connectSecurely({ ...ssl, host, port, servername: isIP(host) ? undefined : host }, onConnect)
    : connect({ host, port }, onConnect);
  return socket.setNoDelay(true).setKeepAlive(true, 30_000);
};

export interface KafkaConnection {
  readonly brokers: readonly string[];
  /** PEM texts. With no `ca`, the authorities that Node trusts. */
  readonly tls?: { readonly ca?: string; readonly cert?: string; readonly key?: string };
  readonly sasl?: {
    readonly mechanism: 'plain' | 'scram-sha-256' | 'scram-sha-512';
    readonly username: string;
    readonly password: string;
  };
}

export function kafkaClient({ brokers, tls, sasl }: KafkaConnection): Kafka {
  const logger = new Logger('kafkajs');
  return new kafkajs.Kafka({
    clientId: 'crownhead',
    brokers: [...brokers],
    ssl: tls,
    // A copy, since kafkajs adds a function to it, and the settings are sent to threads.
    sasl: sasl && ({ ...sasl } as SASLOptions),
    socketFactory: withoutNagle,
    connectionTimeout: 2_000,
    requestTimeout: 10_000,
    retry: RETRY,
    // It reports every retry as an error. Failures that matter are thrown, and logged where caught.
    logLevel: kafkajs.logLevel.WARN,
    logCreator: () => (entry) => logger.debug(`${entry.log.message} ${entry.log.error ?? ''}`),
  });
}

/** Logs in to a broker and asks it one thing, or throws the reason why that failed. */
export async function tryKafka(connection: KafkaConnection): Promise<void> {
  const admin = kafkaClient(connection).admin({ retry: { ...RETRY, retries: 0 } });
  try {
    await admin.connect();
    await admin.describeCluster();
  } finally {
    await admin.disconnect();
  }
}
