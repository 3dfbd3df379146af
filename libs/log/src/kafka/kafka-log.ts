import type { Topic } from '@crownhead/contracts';
import { Logger } from '@nestjs/common';
import kafkajs, { type Admin, type Kafka, type Producer, type TopicMessages } from 'kafkajs';
import { BackgroundLoop } from '../background-loop.js';
import { mergeChunks } from '../chunks.js';
import {
  type Batch,
  type Bounds,
  type Chunk,
  Log,
  type LogDescription,
  type Reader,
} from '../log.js';
import { kafkaClient, type KafkaConnection, RETRY } from './client.js';
import { Fetcher } from './fetcher.js';
import { GroupMember } from './group-member.js';
import { ensureTopics, type TopicPlan } from './topics.js';

export interface KafkaSettings extends KafkaConnection, TopicPlan {
  /** How long a silent consumer keeps its partitions. */
  readonly sessionMs: number;
}

/** A broker refuses over 1 MB for a partition in one request, and a character is up to 3 bytes. */
const CHARACTERS_PER_REQUEST = 300_000;
const RECORD_OVERHEAD = 10;

/** Requests to send one after another. */
function splitIntoRequests(chunks: readonly Chunk[]): TopicMessages[][] {
  const requests: TopicMessages[][] = [];
  for (const { topic, partition, records } of mergeChunks(chunks)) {
    let index = 0;
    let size = Infinity;
    let messages: TopicMessages['messages'] = [];
    for (const { key, value } of records) {
      const length = key.length + value.length + RECORD_OVERHEAD;
      if (size + length > CHARACTERS_PER_REQUEST) {
        (requests[index++] ??= []).push({ topic, messages: (messages = []) });
        size = 0;
      }
      messages.push({ key, value, partition });
      size += length;
    }
  }
  return requests;
}

export class KafkaLog extends Log {
  private readonly kafka: Kafka;
  private readonly admin: Admin;
  private readonly producer: Producer;
  private readonly fetcher: Fetcher;
  private readonly description: Promise<LogDescription>;
  private preparer?: BackgroundLoop;
  private lastSend: Promise<unknown> = Promise.resolve();

  /** Never waits for Kafka, which may be down while a service starts. */
  constructor(readonly settings: KafkaSettings) {
    super();
    this.kafka = kafkaClient(settings);
    this.admin = this.kafka.admin({ retry: RETRY });
    this.fetcher = new Fetcher(this.kafka);
    // Not idempotent: that mode of kafkajs can acknowledge a record that was never stored.
    this.producer = this.kafka.producer({
      allowAutoTopicCreation: false,
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
      retry: RETRY,
    });
    this.description = new Promise((resolve) => {
      this.preparer = new BackgroundLoop(new Logger('Kafka'), async () => {
        await this.admin.connect();
        const description = await ensureTopics(this.admin, settings);
        await this.producer.connect();
        resolve(description);
      });
      this.preparer.wake();
    });
  }

  describe(): Promise<LogDescription> {
    return this.description;
  }

  /** One send at a time, so that a retry cannot overtake the records before it. */
  send(chunks: readonly Chunk[]): Promise<void> {
    const sending = this.lastSend.then(async () => {
      await this.description;
      for (const topicMessages of splitIntoRequests(chunks))
        await this.producer.sendBatch({ topicMessages, acks: -1 });
    });
    this.lastSend = sending.catch(() => {});
    return sending;
  }

  async bounds(topic: Topic): Promise<Bounds[]> {
    await this.description;
    const bounds: Bounds[] = [];
    for (const { partition, low, high } of await this.admin.fetchTopicOffsets(topic))
      bounds[partition] = { low: Number(low), high: Number(high) };
    return bounds;
  }

  async *scan(topic: Topic, partition: number, from: number, to: number): AsyncIterable<Batch> {
    await this.description;
    for (let position = from; position < to;) {
      const batch = await this.fetcher.fetch(topic, partition, position, to);
      if (batch) {
        position = batch.nextOffset;
        if (batch.records.length > 0) yield batch;
        continue;
      }
      const low = (await this.bounds(topic))[partition]?.low ?? 0;
      if (low <= position) return;
      position = low;
    }
  }

  join(group: string, topic: Topic, reader: Reader): () => Promise<void> {
    const { sessionMs } = this.settings;
    const member = new GroupMember(
      this.kafka,
      this.description,
      { group, topic, sessionMs },
      reader,
    );
    return () => member.leave();
  }

  async close(): Promise<void> {
    await this.preparer?.stop();
    await Promise.all([this.producer.disconnect(), this.admin.disconnect(), this.fetcher.close()]);
  }
}
