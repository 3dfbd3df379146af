import { BUDGETS } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import { whileSpent } from '../play/limits.fixture.js';
import { openSocket } from '../streams/sockets.fixture.js';

export function graphqlFloods(arena) {
  test('pings count as reads, and one who floods on gets nothing parsed but moves', async () => {
    const { gameId, first } = await arena.startGame({ timeControl: { kind: 'none' } });
    const { token } = first.session;
    const { socket, start, move } = await openSocket(arena, 'GraphQL', { token });
    const heard = [];
    socket.on('message', (text) => heard.push(JSON.parse(text)));
    async function flood() {
      const pings = BUDGETS.reads.requests + 100;
      heard.length = 0;
      for (let sent = 0; sent < pings; sent++) socket.send('{"type":"ping"}');
      await waitUntil('every pong', () => heard.length === pings);
      return true;
    }
    const post = (query) =>
      fetch(`${arena.system.url}/graphql`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ query }),
      });

    // Had it been parsed, its field would be refused in an answer of 200.
    const read = '{ me { id } }';
    const seen = await whileSpent(flood, async () => {
      start('read', read, () => {});
      const answerOf = () => heard.find(({ id }) => id === 'read');
      await waitUntil('an answer', answerOf);
      const offer = await post(`mutation { offerDraw(gameId: "${gameId}", ply: 9) { seq } }`);
      const [refusal] = (await offer.json()).errors;
      return [answerOf().type, (await post(read)).status, refusal.extensions.code];
    });
    expect(seen).toEqual(['error', 429, 'wrong_ply']);
    expect(await move({ gameId, ply: 1, move: '11-15' })).toBe('accepted');
  });
}
