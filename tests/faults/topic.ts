import { randomUUID } from 'node:crypto';
import { waitUntil } from '@crownhead/launcher';
import { Kafka, logLevel } from 'kafkajs';

/** Expects `game.events` to hold all of these logs. A record may repeat, but only unchanged. */
export async function checkTopic(kafkaBrokers, journal) {
  const records = new Map([...journal.keys()].map((gameId) => [gameId, new Set()]));
  const kafka = new Kafka({ brokers: String(kafkaBrokers).split(','), logLevel: logLevel.NOTHING });
  const consumer = kafka.consumer({ groupId: `checker-${randomUUID()}`, maxWaitTimeInMs: 200 });
  await consumer.connect();
  try {
    await consumer.subscribe({ topic: 'game.events', fromBeginning: true });
    await consumer.run({
      eachMessage: async ({ message }) =>
        records.get(String(message.key))?.add(String(message.value)),
    });
    await waitUntil('every event to reach Kafka', () =>
      [...journal].every(([gameId, log]) => records.get(gameId).size >= log.length),
    );
  } finally {
    await consumer.disconnect();
  }
  for (const [gameId, log] of journal) {
    expect([...records.get(gameId)].map((record) => JSON.parse(record))).toEqual(log);
  }
}
