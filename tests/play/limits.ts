import { once } from 'node:events';
import { BUDGETS, LIMITS, SOCKET_PATH } from '@crownhead/contracts';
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
