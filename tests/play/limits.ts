import { once } from 'node:events';
import { BUDGETS, LIMITS } from '@crownhead/contracts';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { openRawSocket } from '../support/raw-socket.js';
import { dial, forwardedFor, spendReads, whileSpent } from './limits.fixture.js';

export function limits(arena) {
  const openSocket = () => dial(arena).then(({ socket }) => socket);

  test('a spent budget answers 429 with Retry-After, and costs its player no move', async () => {
    const { gameId, first } = await arena.startGame();
    const headers = { authorization: `Bearer ${first.session.token}` };
    const write = async () => {
      const response = await fetch(`${arena.system.url}/v1/invites`, { method: 'POST', headers });
      return { response, problem: await response.json() };
    };
    // Twice the budget, since its window may end on the way.
    let last;
    for (let sent = 0; sent <= 2 * BUDGETS.writes.requests && !last; sent += 50) {
      const answers = await Promise.all(Array.from({ length: 50 }, write));
      last = answers.find(({ response }) => response.status === 429);
    }

    expect(last.problem).toMatchObject({ status: 429, code: 'rate_limited' });
    expect(Number(last.response.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await first.move({ gameId, ply: 1, move: '11-15' })).toMatchObject({ ply: 1 });
  });

  async function spendReadsOf(token) {
    const socket = await openSocket();
    socket.send(JSON.stringify({ type: 'auth', id: 0, token }));
    return spendReads(socket);
  }

  test('a budget that is spent with one gateway is spent with all', async () => {
    const { token } = (await arena.guest()).session;
    const headers = { authorization: `Bearer ${token}` };
    const statuses = await whileSpent(
      () => spendReadsOf(token),
      async () => {
        const read = async (url) => (await fetch(`${url}/v1/me`, { headers })).status;
        // The last report may still be on its way, but this is far less than a budget.
        for (let tries = 0; tries < 100 && (await read(arena.system.urls.at(-1))) !== 429;) tries++;
        return Promise.all(arena.system.urls.map(read));
      },
    );
    expect(statuses).toEqual(arena.system.urls.map(() => 429));
  });

  test('a frame that cannot be read counts as a read', async () => {
    const { token } = (await arena.guest()).session;
    const raw = await openRawSocket(arena, token);
    const answer = await whileSpent(
      () => spendReadsOf(token),
      () => raw.ask('{'),
    );
    expect(answer).toMatchObject({ id: null, code: 'rate_limited' });
  });

  // Another address of loopback, which only Linux has, so that this budget is no other test's.
  (process.platform === 'linux' ? test : test.skip)('X-Forwarded-For is not believed', async () => {
    const from = (address) => dial(arena, { localAddress: '127.0.0.2', ...forwardedFor(address) });
    const { socket } = await from('192.0.2.1');
    const other = await whileSpent(
      () => spendReads(socket),
      () => from('192.0.2.2'),
    );
    expect(other).toMatchObject({ status: 429, code: 'rate_limited' });
  });

  test('no other origin is allowed to read an answer', async () => {
    const headers = { origin: 'https://play.example', 'access-control-request-method': 'GET' };
    for (const method of ['GET', 'OPTIONS']) {
      const response = await fetch(`${arena.system.url}/v1/variants`, { method, headers });
      expect([...response.headers.keys()].filter((name) => /^access-control/.test(name))).toEqual(
        [],
      );
    }
  });

  test('GraphQL that reaches no use case counts as a read, and a move does not', async () => {
    const { gameId, first } = await arena.startGame();
    const { token } = first.session;
    const url = `${arena.system.url}/graphql`;
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const post = (query) =>
      fetch(url, { method: 'POST', headers, body: JSON.stringify({ query }) });
    const client = createClient({
      url: url.replace('http', 'ws'),
      webSocketImpl: WebSocket,
      connectionParams: { token },
    });
    arena.closeLater({ close: () => client.dispose() });
    const ask = (query) => client.iterate({ query }).next();
    const introspection = '{ __schema { types { name } } }';
    // Once parsed, a document is cached, and must still count.
    expect((await post(introspection)).status).toBe(200);

    const queries = [
      introspection,
      '{ ... { __type(name: "Game") { name } } }',
      'mutation { __typename }',
      '{',
      '{ nothing }',
    ];
    const tryBothWays = async (query) => {
      const response = await post(query);
      const { errors } = await response.json();
      const overSocket = await ask(query).catch((refused) => refused);
      return [response.status, response.headers.has('retry-after'), errors, overSocket];
    };
    const outcomes = await whileSpent(
      () => spendReadsOf(token),
      () => Promise.all(queries.map(tryBothWays)),
    );
    const limited = [{ extensions: { code: 'rate_limited' } }];
    expect(outcomes).toMatchObject(queries.map(() => [429, true, limited, limited]));
    const move = `mutation { __typename move(gameId: "${gameId}", ply: 1, move: "11-15") { ply } }`;
    expect((await (await post(move)).json()).data.move).toEqual({ ply: 1 });
    const { value } = await ask(`mutation { resign(gameId: "${gameId}") { status } }`);
    expect(value.data.resign).toEqual({ status: 'finished' });
  });

  test('a socket that is not read is closed, rather than buffered without end', async () => {
    const [socket, other] = [await openSocket(), arena.connect()];
    const ask = (id) => socket.send(JSON.stringify({ type: 'listVariants', id }));
    ask(0);
    const [{ length: answerBytes }] = await once(socket, 'message');
    // The kernel's own buffers hold several megabytes more.
    const asked = Math.ceil((5 * LIMITS.unreadBytes) / answerBytes);

    let answered = 0;
    socket.on('message', () => answered++).on('error', () => {});
    const closed = new Promise((resolve) => socket.once('close', resolve));
    socket.pause();
    for (let id = 1; id <= asked; id++) {
      ask(id);
      // Keeps step with the server, however busy it is.
      if (id % 20 === 0) await other.listVariants();
    }
    socket.resume();
    // The server waits only 2 s for its closing frame to be read.
    expect([1013, 1006]).toContain(await closed);
    expect(answered).toBeLessThan(asked);
  });
}
