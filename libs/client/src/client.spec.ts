import { operations } from '@crownhead/contracts';
import { createClient, CrownheadError } from './index.js';
import { clientOfStub, sessionOf } from './stub-server.fixture.js';

const MOVE = { gameId: 'g0-a', ply: 1, move: '11-15' };
const problem = (status, code, headers) => [status, { code, detail: `It is ${code}.` }, headers];

test('each operation is a method', () => {
  const client = createClient({ url: 'http://127.0.0.1:3000' });
  for (const name of Object.keys(operations)) expect(client[name]).toBeInstanceOf(Function);
});

test.each(['localhost:3000', 'ws://127.0.0.1', 'http://'])('%s is not an address', (url) => {
  expect(() => createClient({ url })).toThrow('not an http:// or https:// address');
});

test('fields go to the path, the query and the body, as the route declares', async () => {
  const { client, received } = await clientOfStub({ onRequest: () => [200, {}] });
  await client.listGameEvents({ gameId: 'a/b?', after: 3 });
  await client.move(MOVE, { idempotencyKey: 'mine' });
  expect(received).toMatchObject([
    { method: 'GET', url: '/v1/games/a%2Fb%3F/events?after=3', body: '' },
    {
      method: 'POST',
      url: '/v1/games/g0-a/moves',
      headers: { 'idempotency-key': 'mine' },
      body: '{"ply":1,"move":"11-15"}',
    },
  ]);
});

test('a refusal is thrown with its code and candidates, and is not retried', async () => {
  const refusal = { code: 'ambiguous_move', detail: 'Two fit.', candidates: ['2x9x18', '2x11x18'] };
  const { client, received } = await clientOfStub({
    onRequest: () => [422, refusal, { 'x-trace-id': 'abc' }],
  });
  const error = await client.move(MOVE).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CrownheadError);
  expect(error).toMatchObject({ code: refusal.code, candidates: refusal.candidates, status: 422 });
  expect(error).toMatchObject({ message: 'Two fit.', traceId: 'abc' });
  expect(received).toHaveLength(1);
});

test("another program's page is an unexpected answer", async () => {
  const { client } = await clientOfStub({ onRequest: () => [200, '<html>'] });
  await expect(client.listVariants()).rejects.toMatchObject({ code: 'unexpected_answer' });
});

test('a write keeps its key through every kind of retry, and the next has another', async () => {
  const answers = [problem(503, 'unavailable'), undefined, [502, '<html>'], [200, {}], [200, {}]];
  const { client, received } = await clientOfStub({
    timeoutMs: 500,
    onRequest: (_, count) => answers[count - 1],
  });
  await client.move(MOVE);
  await client.move(MOVE);
  const [key, ...later] = received.map(({ headers }) => headers['idempotency-key']);
  expect(key).toMatch(/^[0-9a-f]{32}$/);
  expect(later).toEqual([key, key, key, expect.not.stringMatching(key)]);
});

test('a rate limit is waited out', async () => {
  const { client, received } = await clientOfStub({
    onRequest: (_, count) =>
      count === 1 ? problem(429, 'rate_limited', { 'retry-after': '1' }) : [200, {}],
  });
  await client.move(MOVE);
  expect(received[1].at - received[0].at).toBeGreaterThanOrEqual(1_000);
});

test('a wait that would pass retryForMs is not begun', async () => {
  const { client, received } = await clientOfStub({
    retryForMs: 10_000,
    onRequest: () => problem(429, 'rate_limited', { 'retry-after': '40' }),
  });
  await expect(client.move(MOVE)).rejects.toMatchObject({ retryAfterSeconds: 40 });
  expect(received).toHaveLength(1);
});

test('closing fails calls that wait, and later ones', async () => {
  const { client } = await clientOfStub({ onRequest: () => void client.close() });
  await expect(client.move(MOVE)).rejects.toMatchObject({ code: 'closed' });
  await expect(client.move(MOVE)).rejects.toMatchObject({ code: 'closed' });
});

test('calls that find the token expired share one refresh', async () => {
  const stored = [];
  const { client, received } = await clientOfStub({
    session: sessionOf('old'),
    onSession: (session) => stored.push(session),
    onRequest: ({ url, headers }) => {
      if (url === '/v1/tokens/refresh') return [200, sessionOf('new')];
      return headers.authorization === 'Bearer new' ? [200, {}] : problem(401, 'token_expired');
    },
  });
  await Promise.all([1, 2, 3, 4, 5].map(() => client.move(MOVE)));
  const refreshes = received.filter(({ url }) => url === '/v1/tokens/refresh');
  expect(refreshes.map(({ body, headers }) => [body, headers.authorization])).toEqual([
    ['{"refreshToken":"renews-old"}', undefined],
  ]);
  expect(stored).toEqual([sessionOf('new')]);
});

test('a refused refresh is the error of the call', async () => {
  const { client } = await clientOfStub({
    session: sessionOf('old'),
    onRequest: ({ url }) =>
      problem(401, url === '/v1/tokens/refresh' ? 'invalid_refresh_token' : 'token_expired'),
  });
  await expect(client.move(MOVE)).rejects.toMatchObject({ code: 'invalid_refresh_token' });
});
