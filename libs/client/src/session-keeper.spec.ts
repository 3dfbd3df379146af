import { clientOfStub, sessionOf } from './stub-server.fixture.js';

const MOVE = { gameId: 'g0-a', ply: 1, move: '11-15' };
const REFRESH = '/v1/tokens/refresh';
const refusal = (code, status = 401) => [status, { code, detail: `It is ${code}.` }];
const storeOf = (held) => ({ read: () => held, write: (session) => (held = session) });

/** A client whose store holds the session `old`, of a server that takes only the token `good`. */
async function tab({ onRefresh, lapse = refusal('token_expired'), ...options }) {
  const { store = storeOf(sessionOf('old')) } = options;
  const endings = [];
  const { client, received } = await clientOfStub({
    ...options,
    store,
    onSessionEnd: (cause) => endings.push(cause?.code),
    onRequest: ({ url, headers: { authorization } }) => {
      if (url === REFRESH) return onRefresh(store);
      if (!authorization) return url === '/v1/variants' ? [200, {}] : refusal('unauthenticated');
      return authorization === 'Bearer good' ? [200, { id: 'p1', nickname: 'Chi' }] : lapse;
    },
  });
  const refreshed = () =>
    received.filter(({ url }) => url === REFRESH).map(({ body }) => JSON.parse(body).refreshToken);
  return { client, store, endings, received, refreshed };
}

const renews = () => [200, sessionOf('good')];

test("a tab that slept renews the store's token, and never its own", async () => {
  const { client, store, refreshed } = await tab({ onRefresh: renews });
  store.write(sessionOf('later'));
  await client.move(MOVE);
  expect([refreshed(), store.read()]).toEqual([['renews-later'], sessionOf('good')]);
});

test('a renewal by another tab during a call is taken up', async () => {
  const { client, store, refreshed } = await tab({ onRefresh: renews });
  const moved = client.move(MOVE);
  store.write(sessionOf('good'));
  await moved;
  expect(refreshed()).toEqual([]);
});

test('a refresh is not sent again once another tab has gone further', async () => {
  const { client, refreshed } = await tab({
    onRefresh: (store) => {
      if (store.read().token === 'later') return renews();
      store.write(sessionOf('later'));
      return refusal('unavailable', 503);
    },
  });
  await client.move(MOVE);
  expect(refreshed()).toEqual(['renews-old', 'renews-later']);
});

test.each([
  ['renewal', [200, sessionOf('stale')]],
  ['refusal', refusal('invalid_refresh_token')],
])('a late %s does not replace a newer session', async (_, answer) => {
  const { client, store, endings } = await tab({
    onRefresh: (store) => {
      store.write(sessionOf('good'));
      return answer;
    },
  });
  await client.move(MOVE);
  expect([store.read(), endings]).toEqual([sessionOf('good'), []]);
});

test('a refresh that is asked for with a stale token gives the stored session', async () => {
  const { client, store, refreshed } = await tab({ onRefresh: renews });
  store.write(sessionOf('later'));
  expect(await client.refreshTokens(client.session)).toEqual(sessionOf('later'));
  expect(await client.refreshTokens(client.session)).toEqual(sessionOf('good'));
  expect(refreshed()).toEqual(['renews-later']);
});

test('a write is not repeated as another player', async () => {
  const { client, store, received } = await tab({ onRefresh: renews });
  const signedOut = client.signOut();
  const other = { ...sessionOf('good'), player: { id: 'p2', nickname: 'Bình' } };
  store.write(other);
  await expect(signedOut).rejects.toMatchObject({ code: 'token_expired' });
  expect([received.length, store.read()]).toEqual([1, other]);
});

test.each([
  ['invalid_refresh_token', refusal('invalid_token')],
  ['invalid_refresh_token', refusal('token_expired')],
  ['banned', refusal('token_expired')],
  ['banned', refusal('banned', 403)],
])('after %s (%j), public reads go on and the store keeps the session', async (code, lapse) => {
  const { client, store, endings } = await tab({ lapse, onRefresh: () => refusal(code) });
  await Promise.all([client.listVariants(), client.listVariants()]);
  await expect(client.move(MOVE)).rejects.toMatchObject({ code: 'unauthenticated' });
  expect([client.session, endings, store.read()]).toEqual([undefined, [code], sessionOf('old')]);
});

test.each([
  ['unavailable', refusal('unavailable', 503)],
  ['internal_error', refusal('internal_error', 500)],
  ['unexpected_answer', [401, '<html>']],
])('a refresh that fails as %s leaves the session to go on', async (code, failure) => {
  const answers = [failure, renews()];
  const { client, endings } = await tab({
    retryForMs: 0,
    lapse: refusal('invalid_token'),
    onRefresh: () => answers.shift(),
  });
  await expect(client.move(MOVE)).rejects.toMatchObject({ code });
  await client.move(MOVE);
  expect([client.session, endings]).toEqual([sessionOf('good'), []]);
});

test('a store that cannot be written leaves the client its session', async () => {
  const store = { read: () => sessionOf('old'), write() {} };
  const { client, refreshed } = await tab({ store, onRefresh: renews });
  await client.move(MOVE);
  await client.move(MOVE);
  expect(refreshed()).toEqual(['renews-old']);
});

test("a new nickname and a sign-out reach the store's other clients", async () => {
  const { client, store } = await tab({ store: storeOf(sessionOf('good')) });
  const other = await tab({ store });
  await client.changeNickname({ nickname: 'Chi' });
  other.client.syncSession();
  expect(other.client.session.player.nickname).toBe('Chi');
  await client.signOut();
  other.client.syncSession();
  expect([other.client.session, other.endings]).toEqual([undefined, [undefined]]);
});

test('reading the account updates the nickname, unless a change overtook it', async () => {
  const { client, store } = await tab({ store: storeOf(sessionOf('good')) });
  const overtaken = client.getAccount();
  store.write({ ...sessionOf('good'), player: { id: 'p1', nickname: 'Newer' } });
  await overtaken;
  expect(store.read().player.nickname).toBe('Newer');
  await client.getAccount();
  expect(store.read().player.nickname).toBe('Chi');
});
