import { MemoryStore, RedisStore } from '@crownhead/live';
import { mode } from '../support/servers.js';
import { until } from './storage.fixture.js';

export const textChannel = (name) => ({ name, encode: JSON.stringify, decode: JSON.parse });

export function listen(store, channel) {
  const heard = [];
  return { heard, stop: store.subscribe(textChannel(channel), (message) => heard.push(message)) };
}

/** Messages are lost until both ends are connected. Then all that was asked before holds too. */
export async function untilLinked(publisher, subscriber) {
  const { heard, stop } = listen(subscriber, 'probe');
  const probe = String(Math.random());
  await until('a message to get through', () => {
    publisher.publish(textChannel('probe'), probe);
    return heard.includes(probe);
  });
  stop();
}

export function liveContract(storage) {
  /** Two services' stores. Embedded, they share one. */
  let here, there;
  const settle = () => untilLinked(here, there);

  beforeEach(async () => {
    const open = () => storage.closing(new RedisStore(storage.servers.redisUrl));
    here = mode === 'cluster' ? open() : storage.closing(new MemoryStore());
    there = mode === 'cluster' ? open() : here;
    await Promise.all([untilLinked(here, there), untilLinked(there, here)]);
  });

  test("gives a channel's messages to each of its listeners, in order", async () => {
    const listeners = [listen(there, 'a'), listen(there, 'a'), listen(there, 'a:b')];
    await settle();
    const messages = Array.from({ length: 500 }, (_, index) => String(index));
    for (const message of messages) here.publish(textChannel('a'), message);
    await settle();
    expect(listeners.map(({ heard }) => heard)).toEqual([messages, messages, []]);
  });

  test('never calls a listener from inside publish', async () => {
    const { heard } = listen(here, 'a');
    await untilLinked(here, here);
    here.publish(textChannel('a'), 'later');
    expect(heard).toEqual([]);
    await untilLinked(here, here);
    expect(heard).toEqual(['later']);
  });

  test('carries any text, of any length', async () => {
    const messages = ['', 'Cờ toán\r\n象棋 🏁\0', 'ệ'.repeat(1_000_000)];
    const { heard } = listen(there, 'bàn cờ *');
    await settle();
    for (const message of messages) here.publish(textChannel('bàn cờ *'), message);
    await settle();
    expect(heard).toEqual(messages);
  });

  test('a listener hears only from subscribing to stopping, whatever the others do', async () => {
    const publish = async (message) => {
      await settle();
      here.publish(textChannel('a'), message);
      await settle();
    };
    await publish('nobody');
    const [first, second] = [listen(there, 'a'), listen(there, 'a')];
    await publish('both');
    first.stop();
    await publish('second');
    second.stop();
    const third = listen(there, 'a');
    await publish('third');
    expect([first.heard, second.heard, third.heard]).toEqual([
      ['both'],
      ['both', 'second'],
      ['third'],
    ]);
  });

  test("keeps each game's last snapshot", async () => {
    here.writeSnapshot('one', '"old"');
    here.writeSnapshot('two', '"Bình"');
    here.writeSnapshot('one', '"new"');
    await settle();
    const snapshots = await Promise.all(['one', 'two', 'none'].map((id) => there.readSnapshot(id)));
    expect(snapshots).toEqual(['"new"', '"Bình"', undefined]);
  });
}
