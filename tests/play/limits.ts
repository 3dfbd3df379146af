import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUDGETS, LIMITS, SOCKET_PATH } from '@crownhead/contracts';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';

export function limits(arena) {
  async function openSocket() {
    const socket = new WebSocket(arena.system.url.replace('http', 'ws') + SOCKET_PATH);
    arena.closeLater({ close: () => socket.terminate() });
    await once(socket, 'open');
    return socket;
  }

  test('a spent budget answers 429 with Retry-After, and costs its player no move', async () => {
    const { gameId, first } = await arena.startGame();
    const headers = { authorization: `Bearer ${first.session.token}` };
    const write = async () => {
      const response = await fetch(`${arena.system.url}/v1/invites`, { method: 'POST', headers });
      return { response, problem: await response.json() };
    };
    // Twice the budget, since its window may end on the way.
    let last;
    for (
      let sent = 0;
      sent <= 2 * BUDGETS.writes.requests && last?.response.status !== 429;
      sent += 50
    )
      last = (await Promise.all(Array.from({ length: 50 }, write))).at(-1);

    expect(last.problem).toMatchObject({ status: 429, code: 'rate_limited' });
    expect(Number(last.response.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await first.move({ gameId, ply: 1, move: '11-15' })).toMatchObject({ ply: 1 });
  });

  /** Pings until the player's reads are spent, in a window that has seconds left. */
  async function spendReads(token) {
    const socket = await openSocket();
    socket.send(JSON.stringify({ type: 'auth', id: 0, token }));
    for (;;) {
      const last = new Promise((resolve) =>
        socket.on('message', (text) => text.includes('"id":"last"') && resolve(JSON.parse(text))),
      );
      for (let id = 0; id < BUDGETS.reads.requests; id++)
        socket.send(JSON.stringify({ type: 'ping', id }));
      socket.send(JSON.stringify({ type: 'ping', id: 'last' }));
      const { retryAfterSeconds = 0 } = await last;
      if (retryAfterSeconds > 3) return;
      await sleep(retryAfterSeconds * 1_000);
    }
  }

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

    await spendReads(token);
    const limited = [{ extensions: { code: 'rate_limited' } }];
    for (const query of [
      introspection,
      '{ ... { __type(name: "Game") { name } } }',
      'mutation { __typename }',
      '{',
      '{ nothing }',
    ]) {
      const response = await post(query);
      expect([response.status, response.headers.has('retry-after')]).toEqual([429, true]);
      expect((await response.json()).errors).toMatchObject(limited);
      await expect(ask(query)).rejects.toMatchObject(limited);
    }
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
