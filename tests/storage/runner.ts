import { setTimeout as sleep } from 'node:timers/promises';
import { altered, QUIET_MS, recordsOf, scraped, until } from './storage.fixture.js';
import { INPUT, OUTPUT, resetTally, startTally } from './tally.fixture.js';

export function runner(storage) {
  const { query } = storage;
  const send = (values, partition = 0) =>
    storage.log.send([{ topic: INPUT, partition, records: recordsOf(values) }]);
  const totals = async () =>
    (await query('SELECT total FROM clock.totals ORDER BY total')).map(({ total }) => total);
  const rows = () =>
    query(
      'SELECT epoch, next_offset::int AS offset, state FROM clock.partitions ORDER BY partition',
    );
  const change = (assignments) =>
    query(`UPDATE clock.partitions SET ${assignments} WHERE partition = 0`);
  const untilAnnounced = (tally, total) =>
    until(`a total of ${total}`, () => tally.announced.includes(total));

  const metric = (name, labels) => scraped(name, { service: 'clock', topic: INPUT, ...labels });

  async function startReady(options) {
    const tally = await startTally(storage, options);
    await until('the partitions to be held', () => tally.transport.ready);
    return tally;
  }

  /** The log, with a switch that keeps the group's heartbeats from its member. */
  function severableLog() {
    const link = { cut: false, reader: undefined };
    const join = (group, topic, reader) => {
      link.reader = reader;
      const confirmed = () => link.cut || reader.confirmed();
      return storage.log.join(group, topic, { ...reader, confirmed });
    };
    return { link, log: altered(storage.log, { join }) };
  }

  let start;
  beforeEach(async () => {
    await resetTally(storage);
    [start] = await storage.endsOf(INPUT);
  });

  test.each([false, true])(
    'commits a whole batch with its offset, state and records, and resumes there (publishing alone: %s)',
    async (publishesAlone) => {
      const output = await storage.read(OUTPUT);
      await send([1, 2, 3]);
      const tally = await startTally(storage, { publishesAlone });
      expect(await output.first(3)).toEqual([1, 3, 6]);
      expect(tally.batches).toEqual([['1', '2', '3']]);
      expect((await rows())[0]).toEqual({ epoch: 1, offset: start + 3, state: 6 });

      await tally.close();
      await send([4]);
      const successor = await startTally(storage);
      await untilAnnounced(successor, 10);
      expect(successor.batches).toEqual([['4']]);
      expect(await totals()).toEqual([1, 3, 6, 10]);
      expect((await rows())[0]).toEqual({ epoch: 2, offset: start + 4, state: 10 });
    },
  );

  test.each([
    ['a small backlog in one commit', 10, [[1, 0]]],
    ['a large one in parts, the longest waiting first', 100, [[1], [0]]],
  ])('takes %s', async (_, load, expected) => {
    const commits = [];
    const inProcess = (rows) => commits.push(rows.map(({ partition }) => partition));
    const tally = await startReady({ inProcess });
    tally.runner.submit(1, 5, load);
    tally.runner.submit(0, 7, load);
    await untilAnnounced(tally, 7);
    expect(commits).toEqual(expected);
  });

  test.each(['inHandler', 'inProcess'])(
    'a failure %s commits nothing, and the batch comes again',
    async (place) => {
      let broken = true;
      const fail = () => broken && Promise.reject(new Error('Not now'));
      await send([1, 2]);
      const tally = await startTally(storage, { [place]: fail });
      await until('a second delivery', () => tally.batches.length > 1);
      expect([await totals(), tally.announced]).toEqual([[], []]);
      expect((await rows())[0]).toMatchObject({ offset: start, state: null });

      broken = false;
      await untilAnnounced(tally, 3);
      expect(await totals()).toEqual([1, 3]);
    },
  );

  test('memory is loaded afresh after a failed commit, without waiting for the group', async () => {
    const { link, log } = severableLog();
    const output = await storage.read(OUTPUT);
    const tally = await startReady({ log });
    link.cut = true;
    tally.runner.submit(0, 5);
    await untilAnnounced(tally, 5);

    // The table refuses a total below one.
    tally.runner.submit(0, -100);
    await until('the partition to be opened again', () => tally.opened.length === 3);
    tally.runner.submit(0, 1);
    expect(await output.first(2)).toEqual([5, 6]);
    expect([await totals(), tally.announced]).toEqual([
      [5, 6],
      [5, 6],
    ]);
  });

  test("a stale owner's commit is refused whole, and only the group lets it back", async () => {
    const { link, log } = severableLog();
    const output = await storage.read(OUTPUT);
    const tally = await startReady({ log });
    link.cut = true;
    await change(`epoch = epoch + 1, state = '100'`);
    tally.runner.submit(0, 1);
    tally.runner.submit(1, 2);
    await sleep(QUIET_MS);

    expect(storage.complaints).toEqual([expect.stringContaining('another process has taken')]);
    expect([await totals(), tally.announced, output.batches]).toEqual([[], [], []]);
    expect(await rows()).toMatchObject([
      { epoch: 2, state: 100 },
      { epoch: 2, state: null },
    ]);
    expect(tally.runner.memories()).toEqual([{ partition: 1, total: 0 }]);
    expect(tally.transport.ready).toBe(false);

    link.cut = false;
    await send([1]);
    expect(await output.first(1)).toEqual([101]);
  });

  test("the group's word does not outlast an outage of Postgres", async () => {
    const { link, log } = severableLog();
    const tally = await startReady({ log });
    link.cut = true;
    link.reader.assigned([1]);
    await query('ALTER TABLE clock.partitions RENAME TO unreachable');
    tally.runner.submit(1, 1);
    await until('the commit to fail', () => tally.runner.memories().length === 0);
    link.reader.assigned([0, 1]);
    await sleep(QUIET_MS / 2);

    await query(`UPDATE clock.unreachable SET epoch = 50 WHERE partition = 0;
                 ALTER TABLE clock.unreachable RENAME TO partitions`);
    await until('the partition to be taken again', () => tally.runner.memories().length > 0);
    await sleep(QUIET_MS / 4);
    expect(await rows()).toMatchObject([{ epoch: 50 }, { epoch: 2 }]);
  });

  test('an unreadable record goes to dead.letters, and the rest is kept', async () => {
    const [letters, output] = [await storage.read('dead.letters'), await storage.read(OUTPUT)];
    const huge = JSON.stringify('ệ"'.repeat(150_000));
    const records = ['1', '{"cut', '"Bình"', huge, '2'].map((value) => ({ key: 'key', value }));
    await storage.log.send([{ topic: INPUT, partition: 0, records }]);
    const [, other] = await storage.endsOf(INPUT);
    await send(['alone'], 1);
    const before = (await metric('dead_letters_total')) ?? 0;
    await startTally(storage);

    const letter = (partition, offset, value, cause, truncated = false) => ({
      service: 'clock',
      topic: INPUT,
      partition,
      offset,
      at: expect.stringMatching(/^\d{4}-.*Z$/),
      key: 'key',
      value,
      truncated,
      cause: expect.stringContaining(cause),
    });
    expect((await letters.first(4)).sort((a, b) => a.partition - b.partition)).toEqual([
      letter(0, start + 1, '{"cut', 'JSON'),
      letter(0, start + 2, '"Bình"', 'expected number'),
      letter(0, start + 3, huge.slice(0, 50_000), 'expected number', true),
      letter(1, other, '"alone"', 'expected number'),
    ]);
    await send([7], 1);
    expect([await output.first(2, 0), await output.first(1, 1)]).toEqual([[1, 3], [7]]);
    expect((await rows()).map(({ offset }) => offset)).toEqual(await storage.endsOf(INPUT));
    expect(await metric('dead_letters_total')).toBe(before + 4);
  });

  test('a record that always fails is found and named, holds up no other partition, and is not skipped', async () => {
    // The table refuses a total below one.
    await send([1, 2, 3, -100, 200]);
    await send([50], 1);
    const tally = await startTally(storage);
    const named = () => storage.complaints.filter((text) => text.includes('is stuck'));
    await until('the record to be named', () => named().length > 0);
    await untilAnnounced(tally, 50);
    expect(named()).toEqual([
      expect.stringMatching(
        `^${INPUT} partition 0 is stuck at offset ${start + 3}, key key: .*totals`,
      ),
    ]);
    expect(await totals()).toEqual([1, 3, 6, 50]);
    expect(await metric('partition_stuck', { partition: 0 })).toBe(1);
    await until('the lag to show', async () => (await metric('log_lag_records')) === 2);

    await change('next_offset = next_offset + 1, epoch = epoch + 1');
    await untilAnnounced(tally, 206);
    await until('the lag to go', async () => (await metric('log_lag_records')) === 0);
    expect(await metric('partition_stuck')).toBeUndefined();
    expect(await metric('partitions_held')).toBe(2);
  });

  test('work that is dropped is counted: that of a failed commit, and that of a full backlog', async () => {
    const tally = await startReady();
    const names = ['work_dropped_total', 'commit_failures_total', 'partition_takeovers_total'];
    const counts = () => Promise.all(names.map((name) => metric(name)));
    const before = await counts();
    tally.runner.submit(0, -100, 7);
    await until('the partition to be opened again', () => tally.opened.length === 3);
    tally.runner.submit(1, 5, 50_000);
    tally.runner.submit(1, 6, 2);
    await untilAnnounced(tally, 5);
    expect((await counts()).map((count, at) => count - before[at])).toEqual([9, 1, 1]);
    expect(await totals()).toEqual([5]);
  });

  test('it stays ready through a rebalance', async () => {
    const { link, log } = severableLog();
    const tally = await startReady({ log });
    link.reader.assigned([1]);
    link.reader.assigned([0, 1]);
    expect([tally.runner.memories().length, tally.transport.ready]).toEqual([1, true]);
  });

  test('a stop commits the work that was taken, and publishes it', async () => {
    const output = await storage.read(OUTPUT);
    const tally = await startReady();
    tally.runner.submit(0, 5);
    await tally.runner.stop();
    await tally.close();
    expect([tally.announced, await query('SELECT FROM clock.outbox')]).toEqual([[5], []]);
    expect(await output.first(1)).toEqual([5]);
  });

  test('having left its group, it works on until a successor has taken its partitions', async () => {
    let asked = 0;
    const log = altered(storage.log, { hasMembers: async () => ++asked > 0 });
    const tally = await startReady({ log });
    const closing = tally.close();
    await until('the group to be left', () => asked > 0);
    tally.runner.submit(0, 5);
    await untilAnnounced(tally, 5);

    await query('UPDATE clock.partitions SET epoch = 50');
    await closing;
    expect(await rows()).toMatchObject([{ epoch: 50, state: 5 }, { epoch: 50 }]);
  });

  async function expectHalt(message) {
    const tally = await startTally(storage);
    await until('a halt', () => tally.halts.length > 0);
    expect(tally.halts[0]).toBe(message);
    expect(tally.opened).not.toContain(0);
    expect(tally.transport.ready).toBe(false);
  }

  test('halts on an offset beyond the log', async () => {
    await change('next_offset = next_offset + 1');
    await expectHalt(
      `The stored offset ${start + 1} is outside ${INPUT} partition 0, which holds 0 to ${start}`,
    );
  });

  test('halts on the offsets of another log, and leaves their owner in place', async () => {
    await change(`log_id = 'kafka:other', epoch = 7`);
    const { id } = await storage.log.describe();
    await expectHalt(
      `The database follows ${INPUT} partition 0 of the log kafka:other, but this log is ${id}`,
    );
    expect((await rows())[0].epoch).toBe(7);
  });

  test('goes on, with a warning, past commands that expired unread', async () => {
    await send([1, 2]);
    const bounds = async (topic) =>
      (await storage.log.bounds(topic)).map((all, at) => (at ? all : { ...all, low: start + 1 }));
    const tally = await startTally(storage, { log: altered(storage.log, { bounds }) });
    await until('the commit', () => tally.announced.length > 0);
    expect([await totals(), tally.halts]).toEqual([[2], []]);
    expect(storage.complaints).toEqual([expect.stringContaining('expired unread')]);
  });
}
