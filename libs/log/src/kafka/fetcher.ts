import { setTimeout as sleep } from 'node:timers/promises';
import type { Topic } from '@crownhead/contracts';
import type { Cluster, Kafka, KafkaJSProtocolError, KafkaMessage } from 'kafkajs';
import type { Batch } from '../log.js';
import { RETRY } from './client.js';

const MOST_BYTES = 1_048_576;
/** Above the size of a usual record, so that a short scan is one small fetch. */
const BYTES_PER_RECORD = 2_048;
const METADATA_MAX_AGE_MS = 300_000;

interface Fetched {
  responses: { partitions: { messages: (KafkaMessage & { isControlRecord?: boolean })[] }[] }[];
}

/** kafkajs reads only as a member of a group, but the connections beneath it can fetch for anyone. */
function connectionsOf(kafka: Kafka): Cluster {
  const maker = Object.getOwnPropertySymbols(kafka).find(
    ({ description }) => description === 'private:Kafka:createCluster',
  );
  const make = Reflect.get(kafka, maker as symbol) as (options: object) => Cluster;
  return make({ allowAutoTopicCreation: false, metadataMaxAge: METADATA_MAX_AGE_MS });
}

/** Reads records by offset, straight from each partition's leader. It connects when first used. */
export class Fetcher {
  private readonly cluster: Cluster;

  constructor(kafka: Kafka) {
    this.cluster = connectionsOf(kafka);
  }

  /** The first records from `from` on. Undefined if the partition has none at that offset. */
  async fetch(
    topic: Topic,
    partition: number,
    from: number,
    to: number,
  ): Promise<Batch | undefined> {
    const bytes = Math.min(MOST_BYTES, (to - from) * BYTES_PER_RECORD);
    const messages = await this.fetchWithRetries(topic, partition, from, bytes);
    const last = messages.at(-1);
    if (!last || Number(last.offset) < from) return undefined;
    const records = messages
      .filter(({ offset, isControlRecord }) => !isControlRecord && +offset >= from && +offset < to)
      .map(({ key, value }) => ({ key: key?.toString() ?? '', value: value?.toString() ?? '' }));
    return { topic, partition, records, nextOffset: Math.min(to, Number(last.offset) + 1) };
  }

  close(): Promise<void> {
    return this.cluster.disconnect();
  }

  private async fetchWithRetries(topic: Topic, partition: number, from: number, maxBytes: number) {
    const { cluster } = this;
    for (let tries = 0; ; tries++) {
      try {
        await cluster.connect();
        await cluster.addTargetTopic(topic);
        await (tries === 0 ? cluster.refreshMetadataIfNecessary() : cluster.refreshMetadata());
        const [nodeId] = Object.keys(cluster.findLeaderForPartitions(topic, [partition]));
        if (!nodeId) throw new Error(`Partition ${partition} of ${topic} has no leader`);
        const broker = await cluster.findBroker({ nodeId });
        const { responses } = (await broker.fetch({
          maxWaitTime: 0,
          maxBytes,
          topics: [{ topic, partitions: [{ partition, fetchOffset: String(from), maxBytes }] }],
        })) as Fetched;
        return responses[0]?.partitions[0]?.messages ?? [];
      } catch (error) {
        if ((error as KafkaJSProtocolError).type === 'OFFSET_OUT_OF_RANGE') return [];
        if (tries === RETRY.retries) throw error;
        await sleep(RETRY.initialRetryTime * 2 ** tries);
      }
    }
  }
}
