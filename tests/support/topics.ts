import { randomUUID } from 'node:crypto';
import { waitUntil } from '@crownhead/launcher';
import { Kafka, logLevel } from 'kafkajs';

async function readEmbedded(arena, topic) {
  const chunks = await arena.query(
    'SELECT records FROM log.chunks WHERE topic = $1 ORDER BY partition, end_offset',
    [topic],
  );
  const lines = chunks.flatMap(({ records }) => records.split('\n'));
  return lines.map((line) => line.slice(line.indexOf(' ') + 1));
}

async function readKafka(brokers, topic) {
  const kafka = new Kafka({ brokers: String(brokers).split(','), logLevel: logLevel.NOTHING });
  const admin = kafka.admin();
  const consumer = kafka.consumer({ groupId: `reader-${randomUUID()}`, maxWaitTimeInMs: 200 });
  try {
    await Promise.all([admin.connect(), consumer.connect()]);
    const ends = await admin.fetchTopicOffsets(topic);
    const partitions = ends.map(() => []);
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({
      eachMessage: async ({ partition, message }) => {
        partitions[partition][Number(message.offset)] = String(message.value);
      },
    });
    await waitUntil(`all of ${topic}`, () =>
      ends.every(({ partition, high }) => partitions[partition].length >= Number(high)),
    );
    return partitions.flat();
  } finally {
    await Promise.all([admin.disconnect(), consumer.disconnect()]);
  }
}

/** Every record that a topic holds now, as text, repeats included, partition by partition. */
export function readRecords(arena, topic) {
  const { mode, kafkaBrokers } = arena.system;
  return mode === 'embedded' ? readEmbedded(arena, topic) : readKafka(kafkaBrokers, topic);
}

export const readTopic = async (arena, topic) =>
  (await readRecords(arena, topic)).map((value) => JSON.parse(value));
