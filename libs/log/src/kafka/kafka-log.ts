import type { Topic } from '@crownhead/contracts';
import { Logger } from '@nestjs/common';
import kafkajs, { type Admin, type Kafka, type KafkaJSProtocolError, type Producer } from 'kafkajs';
import { BackgroundLoop } from '../background-loop.js';
import {
  type Batch,
  type Bounds,
  type Chunk,
  Log,
  type LogDescription,
  type Reader,
  RecordTooLarge,
} from '../log.js';
import { kafkaClient, type KafkaConnection, RETRY } from './client.js';
import { Fetcher } from './fetcher.js';
import { GroupMember } from './group-member.js';
import { splitIntoRequests } from './requests.js';
import { ensureTopics, type TopicPlan } from './topics.js';

export interface KafkaSettings extends KafkaConnection, TopicPlan {
  /** How long a silent consumer keeps its partitions. */
  readonly sessionMs: number;
}

/** What may wait while Kafka is down. Past it a send fails at once, and its caller tries again. */
const MOST_WAITING_SENDS = 10_000;
const MOST_WAITING_CHARACTERS = 64_000_000;
const TOO_LARGE = ['MESSAGE_TOO_LARGE', 'RECORD_LIST_TOO_LARGE'];

export class KafkaLog extends Log {
  private readonly kafka: Kafka;
  private readonly admin: Admin;
  private readonly producer: Producer;
  private readonly fetcher: Fetcher;
  private readonly description: Promise<LogDescription>;
  private preparer?: BackgroundLoop;
  private lastSend: Promise<unknown> = Promise.resolve();
  private readonly waiting = { sends: 0, characters: 0 };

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
  async send(chunks: readonly Chunk[]): Promise<void> {
    const { waiting } = this;
    if (waiting.sends >= MOST_WAITING_SENDS || waiting.characters >= MOST_WAITING_CHARACTERS)
      throw new Error('Too much is waiting for Kafka');
    const { requests, characters } = splitIntoRequests(chunks);
    waiting.sends++;
    waiting.characters += characters;
    const sending = this.lastSend.then(async () => {
      await this.description;
      for (const topicMessages of requests)
        await this.producer.sendBatch({ topicMessages, acks: -1 });
    });
    this.lastSend = sending.catch(() => {});
    try {
      await sending;
    } catch (error) {
      const { type, message } = error as KafkaJSProtocolError;
      throw TOO_LARGE.includes(type) ? new RecordTooLarge(message, { cause: error }) : error;
    } finally {
      waiting.sends--;
      waiting.characters -= characters;
    }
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

  async hasMembers(group: string): Promise<boolean> {
    const { groups } = await this.admin.describeGroups([group]);
    return groups.some(({ members }) => members.length > 0);
  }

  async close(): Promise<void> {
    await this.preparer?.stop();
    await Promise.all([this.producer.disconnect(), this.admin.disconnect(), this.fetcher.close()]);
  }
}
