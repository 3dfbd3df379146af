import { RedisStore } from '@crownhead/live';
import { startProxy } from '../support/proxy.js';
import { listen, textChannel, untilLinked } from './live-contract.js';
import { until } from './storage.fixture.js';

export function redisOnly(storage) {
  const open = (parts) =>
    storage.closing(new RedisStore(Object.assign(new URL(storage.servers.redisUrl), parts).href));

  async function behindProxy() {
    const proxy = storage.closing(await startProxy(storage.servers.redisUrl));
    return { proxy, far: open({ host: new URL(proxy.url).host }), near: open() };
  }

  async function expectHeard(near, far, ...channels) {
    await untilLinked(near, far);
    for (const { name } of channels) near.publish(textChannel(name), 'back');
    await untilLinked(near, far);
    expect(channels.map(({ heard }) => heard)).toEqual(channels.map(() => ['back']));
  }
  const channel = (store, name) => ({ name, ...listen(store, name) });

  test('a subscription made before Redis was ever reached holds', async () => {
    const { proxy, near, far } = await behindProxy();
    proxy.goDown();
    const early = channel(far, 'early');
    await until('several tries', () => proxy.connectedAt.length > 4);
    proxy.comeUp();
    await expectHeard(near, far, early);
  });

  test('subscriptions made before and during an outage both hold after it', async () => {
    const { proxy, near, far } = await behindProxy();
    const before = channel(far, 'before');
    await untilLinked(near, far);
    proxy.goDown();
    await until('several tries', () => proxy.connectedAt.length > 4);
    const during = channel(far, 'during');
    proxy.comeUp();
    await expectHeard(near, far, before, during);
  });

  test('during an outage nothing fails, waits, or is kept to be sent late', async () => {
    const { proxy, near, far } = await behindProxy();
    const { heard } = listen(near, 'moves');
    far.publish(textChannel('moves'), 'before connecting');
    await untilLinked(far, near);
    proxy.goDown();
    await until('several tries', () => proxy.connectedAt.length > 4);
    far.publish(textChannel('moves'), 'stale');
    far.writeSnapshot('outage', '"stale"');
    expect(await far.readSnapshot('outage')).toBeUndefined();

    proxy.comeUp();
    await untilLinked(far, near);
    expect([heard, await far.readSnapshot('outage')]).toEqual([[], undefined]);
  });

  test('a message that cannot be decoded is dropped alone', async () => {
    const store = open();
    const { heard } = listen(store, 'moves');
    await untilLinked(store, store);
    store.publish({ name: 'moves', encode: String }, '{');
    store.publish(textChannel('moves'), 'whole');
    await untilLinked(store, store);
    expect(heard).toEqual(['whole']);
  });

  test('connections that fall silent are replaced', async () => {
    const { proxy, near, far } = await behindProxy();
    const kept = channel(far, 'kept');
    await untilLinked(far, far);
    far.writeSnapshot('silence', '"kept"');
    expect(await far.readSnapshot('silence')).toBe('"kept"');

    proxy.silence();
    expect(await far.readSnapshot('silence')).toBeUndefined();
    await until('two new connections', () => proxy.connectedAt.length >= 4);
    await expectHeard(near, far, kept);
    await untilLinked(far, far);
    expect(await far.readSnapshot('silence')).toBe('"kept"');
  });

  test('installations on different database numbers share nothing', async () => {
    const stores = [open({ pathname: '/1' }), open({ pathname: '/2' })];
    const listeners = stores.map((store) => listen(store, 'moves'));
    const settle = () => Promise.all(stores.map((store) => untilLinked(store, store)));
    await settle();
    stores[0].publish(textChannel('moves'), 'one');
    stores[1].publish(textChannel('moves'), 'two');
    stores[0].writeSnapshot('game', '"one"');
    await settle();
    await settle();

    expect(listeners.map(({ heard }) => heard)).toEqual([['one'], ['two']]);
    expect(await Promise.all(stores.map((store) => store.readSnapshot('game')))).toEqual([
      '"one"',
      undefined,
    ]);
  });
}
