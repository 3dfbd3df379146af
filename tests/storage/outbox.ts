import { sql } from '@crownhead/db';
import { Outbox, RecordTooLarge } from '@crownhead/log';
import { altered, recordsOf, scraped, until } from './storage.fixture.js';

const topic = 'game.lifecycle';
const chunk = (values, partition = 0) => ({ topic, partition, records: recordsOf(values) });
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

export function outbox(storage) {
  function startRelay(send) {
    const relay = new Outbox('auth', storage.db, altered(storage.log, { send }));
    storage.afterTest(() => relay.stop());
    return relay;
  }
  async function add(relay, ...chunks) {
    await storage.db.query(relay.add(chunks));
    relay.wake();
  }
  const waiting = async () => (await storage.query('SELECT FROM auth.outbox')).length;
  const metric = (name) => scraped(`outbox_${name}`, { service: 'auth' });
  const untilDrained = () => until('an empty outbox', async () => (await waiting()) === 0);

  test('carries each chunk to its partition, with any text', async () => {
    const texts = ['Cờ toán 🏁', ' a\nb\x1e\0 " \\ {,}'];
    const reader = await storage.read(topic);
    await add(startRelay(), chunk(texts), chunk([]), chunk(['other'], 1), chunk(['last']));
    expect(await reader.first(3)).toEqual([...texts, 'last']);
    expect(await reader.first(1, 1)).toEqual(['other']);
    await untilDrained();
  });

  test('takes only the chunks whose keys a query gives', async () => {
    const keyed = (key) => ({ ...chunk([]), records: [{ key, value: `"${key}"` }] });
    const relay = startRelay();
    const reader = await storage.read(topic);
    const chunks = ['won', 'lost', 'won-not', 'last'].map(keyed);
    await storage.db.query(relay.addWhere(chunks, sql`VALUES ('last'), ('won')`));
    relay.wake();
    expect(await reader.first(2)).toEqual(['won', 'last']);
    await untilDrained();
  });

  test('keeps everything while the log is down, then publishes it oldest first', async () => {
    let down = true;
    let refusals = 0;
    const relay = startRelay((chunks) => {
      if (!down) return storage.log.send(chunks);
      refusals++;
      throw new Error('The log is down');
    });
    const reader = await storage.read(topic);
    // More rows than one send takes.
    const numbers = upTo(1_200);
    await add(relay, ...numbers.slice(0, -1).map((number) => chunk([number])));
    await add(relay, chunk(numbers.slice(-1)));
    await until('two refusals', () => refusals >= 2);
    expect(await waiting()).toBe(numbers.length);
    await until('the rows to be counted', async () => (await metric('rows')) === numbers.length);
    expect(await metric('oldest_seconds')).toBeGreaterThan(0.1);

    down = false;
    expect(await reader.first(numbers.length)).toEqual(numbers);
    await untilDrained();
    expect(storage.complaints).toEqual(['Retrying after: The log is down']);
    await until('the metrics to follow', async () => (await metric('rows')) === 0);
    expect(await metric('oldest_seconds')).toBe(0);
  });

  test('sends no more than 8 MB and a row at once', async () => {
    const sent = [];
    const relay = startRelay(async (chunks) => void sent.push(chunks.length));
    await add(relay, ...upTo(5).map(() => chunk(['x'.repeat(3_000_000)])));
    await untilDrained();
    expect(sent).toEqual([3, 2]);
  });

  test('a record that is too large blocks nothing, and is kept until the log takes it', async () => {
    const relay = startRelay(async (chunks) => {
      if (JSON.stringify(chunks).includes('huge')) throw new RecordTooLarge();
      await storage.log.send(chunks);
    });
    const reader = await storage.read(topic);
    await add(relay, chunk([1]), chunk([2, 'huge "a"', 3, 'huge b']), chunk([4]));
    expect(await reader.first(4)).toEqual([1, 2, 3, 4]);
    await until('the metric', async () => (await metric('oversized_rows')) === 2);
    await relay.stop();
    expect(await waiting()).toBe(2);
    expect(storage.complaints).toEqual(
      upTo(2).map(() => expect.stringContaining(`key for ${topic} partition 0 as too large`)),
    );

    startRelay();
    expect(await reader.first(6)).toEqual([1, 2, 3, 4, 'huge "a"', 'huge b']);
    await untilDrained();
  });

  test('finds, unasked, a row whose transaction commits after a later one', async () => {
    const relay = startRelay();
    const reader = await storage.read(topic);
    const slow = await storage.db.pool.connect();
    storage.afterTest(() => slow.release(true));
    await slow.query('BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0');
    await storage.db.query(relay.add([chunk(['late'])]), slow);
    await add(relay, chunk(['prompt']));
    await reader.first(1);
    await slow.query('COMMIT');
    expect(await reader.first(2)).toEqual(['prompt', 'late']);
    await untilDrained();
  });

  test('two relays publish each record once, in order', async () => {
    const relays = [startRelay(), startRelay()];
    const reader = await storage.read(topic);
    for (const number of upTo(200)) await add(relays[number % 2], chunk([number]));
    await untilDrained();
    await storage.log.send([chunk(['end'])]);
    expect(await reader.first(201)).toEqual([...upTo(200), 'end']);
  });

  test('a relay that stalls is overtaken, which repeats records and leaves no gap', async () => {
    let wakeUp;
    const stalled = startRelay(async (chunks) => {
      if (!wakeUp) await new Promise((resolve) => (wakeUp = resolve));
      await storage.log.send(chunks);
    });
    storage.afterTest(() => wakeUp?.());
    const reader = await storage.read(topic);
    await add(stalled, chunk([1]), chunk([2]));
    await until('the stall', () => wakeUp !== undefined);

    const healthy = startRelay();
    await add(healthy, chunk([3]));
    expect(await reader.first(3)).toEqual([1, 2, 3]);
    await untilDrained();
    await healthy.stop();

    await add(stalled, chunk([4]));
    wakeUp();
    expect(await reader.first(6)).toEqual([1, 2, 3, 1, 2, 4]);
    await untilDrained();
  });
}
