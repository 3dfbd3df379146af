import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { RecordTooLarge } from '@crownhead/log';
import kafkajs from 'kafkajs';
import { startProxy } from '../support/proxy.js';
import { PARTITIONS, QUIET_MS, recordsOf, until } from './storage.fixture.js';

const topic = 'game.events';
const chunk = (partition, values) => ({ topic, partition, records: recordsOf(values) });

export function kafkaOnly(storage) {
  async function connectAdmin() {
    const brokers = storage.servers.kafkaBrokers;
    const admin = new kafkajs.Kafka({ brokers, logLevel: kafkajs.logLevel.NOTHING }).admin();
    await admin.connect();
    storage.afterTest(() => admin.disconnect());
    return admin;
  }

  test('two members share the partitions, and the one that stays gets them all', async () => {
    const group = randomUUID();
    const [stayer, leaver] = [
      await storage.read(topic, { group }),
      await storage.read(topic, { group }),
    ];
    await until('a fair share', () => stayer.share?.length === 1 && leaver.share?.length === 1);
    const [[kept], [moved]] = [stayer.share, leaver.share];
    await storage.log.send([chunk(kept, ['kept']), chunk(moved, ['before'])]);
    expect([await stayer.first(1, kept), await leaver.first(1, moved)]).toEqual([
      ['kept'],
      ['before'],
    ]);
    expect([stayer.values(moved), leaver.values(kept)]).toEqual([[], []]);

    stayer.positions[moved] = leaver.positions[moved];
    await leaver.leave();
    await storage.log.send([chunk(moved, ['after'])]);
    expect(await stayer.first(1, moved)).toEqual(['after']);
    expect(stayer.share).toEqual([0, 1]);
    expect(stayer.values(kept)).toEqual(['kept']);

    expect(await storage.log.hasMembers(group)).toBe(true);
    await stayer.leave();
    expect(await storage.log.hasMembers(group)).toBe(false);
  });

  test("a record over the broker's limit is refused as too large", async () => {
    const sending = storage.log.send([chunk(0, ['x'.repeat(2_000_000)])]);
    await expect(sending).rejects.toBeInstanceOf(RecordTooLarge);
  });

  test.each([
    ['sends', 10_000, 'x'],
    ['bytes', 8, 'x'.repeat(8_000_000)],
  ])('the %s that wait for an unreachable Kafka are bounded', async (_, count, text) => {
    const proxy = storage.closing(await startProxy(`tcp://${storage.servers.kafkaBrokers[0]}`));
    proxy.goDown();
    const log = storage.closing(storage.kafkaLog({ brokers: [new URL(proxy.url).host] }));
    const chunks = [chunk(0, [text])];
    let refused = 0;
    for (let sent = 0; sent < count; sent++) log.send(chunks).catch(() => refused++);
    await expect(log.send(chunks)).rejects.toThrow('Too much is waiting for Kafka');
    expect(refused).toBe(0);
  });

  test('a member that leaves while it is joining does not stay in the group', async () => {
    const from = await storage.endsOf(topic);
    const groups = [];
    for (const delayMs of [0, 1, 2, 4, 8, 12, 16, 24, 32, 64]) {
      groups.push(randomUUID());
      const member = await storage.read(topic, { group: groups.at(-1), from });
      await sleep(delayMs);
      await member.leave();
    }
    await sleep(QUIET_MS);
    const described = await (await connectAdmin()).describeGroups(groups);
    expect(described.groups.map(({ members }) => members.length)).toEqual(groups.map(() => 0));
  });

  test('a read that outlasts the session is not taken for a death', async () => {
    const admin = await connectAdmin();
    const group = randomUUID();
    const members = async () =>
      (await admin.describeGroups([group])).groups[0].members.map(({ memberId }) => memberId);
    const seen = [];
    async function beforeRead() {
      seen.push(await members());
      await sleep(7_000);
      seen.push(await members());
    }
    const reader = await storage.read(topic, { group, beforeRead });
    await storage.log.send([chunk(0, ['slow'])]);
    await reader.first(1);
    expect(seen).toEqual([[expect.any(String)], seen[0]]);
  });

  test('a log that starts while Kafka is unreachable sends and reads once it is back', async () => {
    const proxy = storage.closing(await startProxy(`tcp://${storage.servers.kafkaBrokers[0]}`));
    proxy.goDown();
    const log = storage.closing(storage.kafkaLog({ brokers: [new URL(proxy.url).host] }));
    await (await storage.read(topic, { log })).leave();
    const reader = await storage.read(topic, { log });
    const sending = log.send([chunk(0, ['waited'])]);
    await until('kafkajs to give up', () => storage.complaints.length > 0);

    proxy.comeUp();
    await sending;
    expect(await reader.first(1)).toEqual(['waited']);
    expect(await log.describe()).toEqual(await storage.log.describe());
  });

  test('events are kept forever and commands for a week, synced to disk', async () => {
    const { resources } = await (
      await connectAdmin()
    ).describeConfigs({
      resources: ['game.events', 'game.commands'].map((name) => ({
        type: kafkajs.ConfigResourceTypes.TOPIC,
        name,
        configNames: ['retention.ms', 'flush.messages'],
      })),
    });
    const settings = resources.flatMap(({ resourceName, configEntries }) =>
      configEntries.map((entry) => `${resourceName} ${entry.configName}=${entry.configValue}`),
    );
    expect(settings.sort()).toEqual([
      'game.commands flush.messages=1',
      'game.commands retention.ms=604800000',
      'game.events flush.messages=1',
      'game.events retention.ms=-1',
    ]);
  });

  // Last, since partitions cannot be taken away again.
  test('a process that started before partitions were added can send to them', async () => {
    await storage.log.send([chunk(0, ['old'])]);
    const newer = storage.closing(storage.kafkaLog({ gamePartitions: PARTITIONS + 1 }));
    expect(await newer.describe()).toMatchObject({ gamePartitions: PARTITIONS + 1 });

    await storage.log.send([chunk(PARTITIONS, ['new'])]);
    expect((await storage.log.bounds(topic))[PARTITIONS]).toEqual({ low: 0, high: 1 });
  });
}
