import { TOPICS } from '@crownhead/contracts';
import type { Admin } from 'kafkajs';
import type { LogDescription } from '../log.js';

export interface TopicPlan {
  readonly gamePartitions: number;
  /** By default three, or as many as there are brokers. */
  readonly replicas?: number;
}

/** Creates what is missing, and throws until every partition has a leader. */
export async function ensureTopics(admin: Admin, plan: TopicPlan): Promise<LogDescription> {
  const { clusterId, brokers } = await admin.describeCluster();
  const replicas = plan.replicas ?? Math.min(3, brokers.length);
  const wanted = Object.entries(TOPICS).map(([topic, { partitions, retentionMs }]) => ({
    topic,
    numPartitions: partitions === 'per-game' ? plan.gamePartitions : partitions,
    replicationFactor: replicas,
    configEntries: [
      { name: 'retention.ms', value: String(retentionMs ?? -1) },
      { name: 'min.insync.replicas', value: String(Math.min(2, replicas)) },
      // With no replica, a power cut could leave stored offsets beyond the end of the log.
      ...(replicas === 1 ? [{ name: 'flush.messages', value: '1' }] : []),
    ],
  }));

  const existing = await admin.listTopics();
  const missing = wanted.filter(({ topic }) => !existing.includes(topic));
  if (missing.length > 0) await admin.createTopics({ topics: missing, waitForLeaders: false });

  const { topics } = await admin.fetchTopicMetadata({ topics: wanted.map(({ topic }) => topic) });
  const countOf = (topic: string) =>
    topics.find(({ name }) => name === topic)?.partitions.length ?? 0;
  const small = wanted.filter(({ topic, numPartitions }) => countOf(topic) < numPartitions);
  if (small.length > 0) {
    const topicPartitions = small.map(({ topic, numPartitions }) => ({
      topic,
      count: numPartitions,
    }));
    await admin.createPartitions({ topicPartitions });
    throw new Error('Partitions are being added');
  }
  if (topics.some(({ partitions }) => partitions.some(({ leader }) => leader < 0)))
    throw new Error('A partition has no leader yet');
  // A new partition's leader is named a moment before it serves, and until then this throws.
  for (const { topic } of wanted) await admin.fetchTopicOffsets(topic);

  const perGame = Object.entries(TOPICS).filter(([, { partitions }]) => partitions === 'per-game');
  return {
    id: `kafka:${clusterId}`,
    gamePartitions: Math.min(...perGame.map(([topic]) => countOf(topic))),
  };
}
