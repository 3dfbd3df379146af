import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { TOPICS } from '@crownhead/contracts';
import { EmbeddedLog } from '@crownhead/log';
import { PARTITIONS, QUIET_MS, recordsOf, until } from './storage.fixture.js';

const topic = 'game.events';
const chunk = (partition, values) => ({ topic, partition, records: recordsOf(values) });

export function logContract(storage) {
  const send = (...chunks) => storage.log.send(chunks);

  test('has every topic, with its number of partitions', async () => {
    expect(await storage.log.describe()).toEqual({
      id: expect.stringMatching(/^(embedded|kafka):[\w-]{20,}$/),
      gamePartitions: PARTITIONS,
    });
    for (const [name, { partitions }] of Object.entries(TOPICS))
      expect(await storage.log.bounds(name)).toHaveLength(
        partitions === 'per-game' ? PARTITIONS : partitions,
      );
  });

  test('keeps the order within a partition, and partitions and topics apart', async () => {
    const reader = await storage.read(topic);
    await send(chunk(0, [1, 2]), chunk(1, ['a']), chunk(0, []), chunk(0, [3]));
    await send({ ...chunk(0, ['elsewhere']), topic: 'game.lifecycle' }, chunk(1, ['b']));
    await send();
    await send(chunk(0, [4]));

    expect(await reader.first(4, 0)).toEqual([1, 2, 3, 4]);
    expect(await reader.first(2, 1)).toEqual(['a', 'b']);
    expect(reader.share).toEqual([0, 1]);
    expect(reader.positions).toEqual(await storage.endsOf(topic));
  });

  test('gives each record one offset, also when many send at once', async () => {
    const before = await storage.log.bounds(topic);
    const reader = await storage.read(topic);
    const senders = Array.from({ length: 30 }, (_, sender) => sender);
    await Promise.all(senders.map((sender) => send(chunk(1, [sender, sender]))));

    expect(await storage.log.bounds(topic)).toEqual([
      before[0],
      { low: 0, high: before[1].high + 60 },
    ]);
    expect((await reader.first(60, 1)).sort((a, b) => a - b)).toEqual(
      senders.flatMap((sender) => [sender, sender]),
    );
  });

  test("reads from the reader's position, even in the middle of a send", async () => {
    const [start, other] = await storage.endsOf(topic);
    await send(chunk(0, [1, 2, 3, 4]));
    const reader = await storage.read(topic, { from: [start + 2, other] });
    expect(await reader.first(2)).toEqual([3, 4]);

    reader.positions[0] = start + 1;
    expect(await reader.first(5)).toEqual([3, 4, 2, 3, 4]);
  });

  test('holds back a partition while the reader has no position in it', async () => {
    const [start, other] = await storage.endsOf(topic);
    await send(chunk(0, ['held']), chunk(1, ['free']));
    const reader = await storage.read(topic, { from: [undefined, other] });
    await reader.first(1, 1);
    await until('a heartbeat', () => reader.heartbeats > 0);
    expect(reader.values(0)).toEqual([]);

    reader.positions[0] = start;
    expect(await reader.first(1)).toEqual(['held']);
  });

  test('delivers a failed read again', async () => {
    let failures = 0;
    const beforeRead = () => {
      if (failures === 2) return;
      failures++;
      throw new Error('Not now');
    };
    const reader = await storage.read(topic, { beforeRead });
    await send(chunk(0, [1, 2]));
    await until('a failure', () => failures > 0);
    await send(chunk(0, [3]));

    expect(await reader.first(3)).toEqual([1, 2, 3]);
    expect(failures).toBe(2);
  });

  test('carries any text', async () => {
    const records = [
      { key: 'Cờ-toán', value: JSON.stringify('Nguyễn 象棋 🏁 e\u0301 \u2028') },
      { key: "'\\{,}", value: JSON.stringify(' a\nb\r\t\0\x1e \ud800 " \\ ') },
    ];
    const reader = await storage.read(topic);
    await send({ topic, partition: 0, records });
    await reader.first(2);
    expect(reader.records()).toEqual(records);
  });

  test("takes a send far over a broker's 1 MB", async () => {
    // Three bytes a character: 3.6 MB in all.
    const values = Array.from({ length: 600 }, (_, index) => `${index}${'ệ'.repeat(2_000)}`);
    const reader = await storage.read(topic);
    await send(chunk(0, values), chunk(1, ['small']));

    const digest = (texts) => texts.map((text) => hash('sha1', text));
    expect(digest(await reader.first(values.length))).toEqual(digest(values));
    expect(await reader.first(1, 1)).toEqual(['small']);
  });

  test('reads a backlog about 4 MB at a time', async () => {
    const from = await storage.endsOf(topic);
    // Each is larger than the end of the longest game that the rules allow.
    for (let sent = 0; sent < 10; sent++) await send(chunk(0, ['x'.repeat(800_000)]));
    const reader = await storage.read(topic, { from });
    await until('the backlog', () => reader.records().length === 10);
    expect(Math.max(...reader.batches.map(({ records }) => records.length))).toBeLessThan(7);
  });

  test('refuses a partition that does not exist, and goes on', async () => {
    const reader = await storage.read(topic);
    await expect(send(chunk(99, ['lost']))).rejects.toThrow(`${topic} has no partition 99`);
    await send(chunk(0, ['kept']));
    expect(await reader.first(1)).toEqual(['kept']);
  });

  async function scanned(from, to, log = storage.log) {
    const batches = [];
    for await (const batch of log.scan(topic, 0, from, to)) batches.push(batch);
    const values = batches.flatMap(({ records }) => records.map(({ value }) => JSON.parse(value)));
    return { batches, values };
  }

  test('scans exactly the offsets asked for, and waits for no more', async () => {
    const [start] = await storage.endsOf(topic);
    await send(chunk(0, [0, 1, 2]), chunk(1, ['elsewhere']));
    await send(chunk(0, [3, 4]));

    for (let from = 0; from <= 6; from++)
      for (let to = from; to <= 6; to++) {
        const { batches, values } = await scanned(start + from, start + to);
        expect(values).toEqual([0, 1, 2, 3, 4].slice(from, to));
        if (values.length > 0) expect(batches.at(-1).nextOffset).toBe(start + Math.min(to, 5));
      }
    await expect(storage.log.scan(topic, 99, 0, 1).next()).rejects.toThrow('has no partition 99');
  });

  test('scans a long partition in batches, beside the one that writes it', async () => {
    const [start] = await storage.endsOf(topic);
    const values = Array.from({ length: 6_000 }, (_, index) => `${index}`.padEnd(400));
    for (let sent = 0; sent < values.length; sent += 500)
      await send(chunk(0, values.slice(sent, sent + 500)));
    const beside = storage.closing(
      storage.log instanceof EmbeddedLog
        ? await EmbeddedLog.openToRead(storage.db)
        : storage.kafkaLog(),
    );

    expect(await beside.describe()).toEqual(await storage.log.describe());
    const scan = await scanned(start, Infinity, beside);
    expect(scan.values).toEqual(values);
    expect(scan.batches.length).toBeGreaterThan(2);
  });

  test('serves each group by itself, until it leaves', async () => {
    const [steady, leaver] = [await storage.read(topic), await storage.read(topic)];
    const failing = await storage.read(topic, { beforeRead: () => Promise.reject(new Error()) });
    await send(chunk(0, [1]));
    expect([await steady.first(1), await leaver.first(1)]).toEqual([[1], [1]]);

    await leaver.leave();
    const { heartbeats } = leaver;
    await send(chunk(0, [2]));
    expect(await steady.first(2)).toEqual([1, 2]);
    await sleep(QUIET_MS);
    expect([leaver.values(), failing.values()]).toEqual([[1], []]);
    expect(leaver.heartbeats).toBe(heartbeats);
  });
}
