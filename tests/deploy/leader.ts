import { localControl, waitUntil } from '@crownhead/launcher';
import { Kafka, logLevel } from 'kafkajs';
import { checkPromises } from '../faults/checker.js';
import { startCrowd } from '../faults/crowd.js';
import { BROKER_IDS, brokerName } from './brokers.fixture.js';

const TOPICS = ['game.events', 'game.commands'];
const PATIENCE_MS = 120_000;

export function leader(arena) {
  /** With a new client each time, since the broker that an old one knows may be dead. */
  async function ask(question) {
    const kafka = new Kafka({ brokers: arena.system.kafkaBrokers, logLevel: logLevel.NOTHING });
    const admin = kafka.admin();
    try {
      await admin.connect();
      return await question(admin);
    } finally {
      await admin.disconnect();
    }
  }
  async function partitions() {
    const { topics } = await ask((admin) => admin.fetchTopicMetadata({ topics: TOPICS }));
    return topics.flatMap(({ name, partitions }) =>
      partitions.map((each) => ({ topic: name, ...each })),
    );
  }
  const eventually = (what, holds) =>
    waitUntil(what, () => holds().catch(() => false), PATIENCE_MS);
  const allInSync = () =>
    eventually('three replicas in sync', async () =>
      (await partitions()).every(({ isr }) => isr.length === 3),
    );
  async function endOf({ topic, partitionId }) {
    const ends = await ask((admin) => admin.fetchTopicOffsets(topic));
    return Number(ends.find(({ partition }) => partition === partitionId).high);
  }

  test('the promises hold while a leader of events and commands is killed, and returns', async () => {
    const crowd = arena.closeLater(await startCrowd(arena, { games: 10 }));
    await crowd.playsOn(2);
    await allInSync();
    const before = await partitions();
    const ledBy = (id) =>
      TOPICS.map((topic) => before.find((each) => each.topic === topic && each.leader === id));
    const victim = BROKER_IDS.find((id) => ledBy(id).every(Boolean));
    const broker = localControl(arena.system.serversDir, brokerName(victim));

    await broker.halt();
    await eventually('new leaders', async () =>
      (await partitions()).every(({ leader }) => leader > 0 && leader !== victim),
    );
    const orphans = ledBy(victim);
    let ends;
    await eventually('them to serve', async () => (ends = await Promise.all(orphans.map(endOf))));
    // A new game's command and its events pass through the partitions of its number.
    await eventually('both partitions to take records', async () => {
      const { gameId, first } = await arena.startGame();
      await first.resign({ gameId });
      return (await Promise.all(orphans.map(endOf))).every((end, index) => end > ends[index]);
    });
    await crowd.playsOn(2);

    await broker.resume();
    await allInSync();
    await crowd.playsOn(2);
    await crowd.finish();
    await checkPromises(arena, crowd);
  });
}
