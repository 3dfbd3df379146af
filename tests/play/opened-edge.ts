import { waitUntil } from '@crownhead/launcher';
import { dial, forwardedFor, spendReads, whileSpent } from './limits.fixture.js';

const ORIGIN = 'https://play.example';
const [PER_ADDRESS, IN_ALL] = [20, 100];

export const EDGE_SETTINGS = {
  CROWNHEAD_CORS_ORIGINS: ORIGIN,
  CROWNHEAD_TRUSTED_PROXIES: '127.0.0.0/8',
  CROWNHEAD_SOCKETS_PER_ADDRESS: String(PER_ADDRESS),
  CROWNHEAD_MAX_SOCKETS: String(IN_ALL),
};

export function openedEdge(arena) {
  const send = (path, init) => fetch(arena.system.url + path, init);
  const dialMany = (length, optionsOf) =>
    Promise.all(Array.from({ length }, (_, index) => dial(arena, optionsOf(index))));

  test.each(['/v1/invites', '/graphql'])('that origin alone may call %s', async (path) => {
    const allowed = ({ headers }) => headers.get('access-control-allow-origin');
    const preflight = (origin) =>
      send(path, {
        method: 'OPTIONS',
        headers: { origin, 'access-control-request-method': 'POST' },
      });
    const response = await preflight(ORIGIN);
    expect([response.status, allowed(response)]).toEqual([204, ORIGIN]);
    expect(response.headers.get('access-control-allow-headers')).toMatch(/idempotency-key/);
    expect(allowed(await preflight(`${ORIGIN}.net`))).toBeNull();

    const refusal = await send(path, { method: 'POST', headers: { origin: ORIGIN } });
    expect([refusal.ok, allowed(refusal)]).toEqual([false, ORIGIN]);
    expect(refusal.headers.get('access-control-expose-headers')).toMatch(/retry-after/);
  });

  test('a caller is counted by the address that the proxy added, not by one that they sent', async () => {
    const { socket } = await dial(arena, forwardedFor('192.0.2.1'));
    const statusFrom = async (chain) => (await send('/v1/variants', forwardedFor(chain))).status;
    const chains = ['192.0.2.1', '192.0.2.2, 192.0.2.1', '192.0.2.1, 192.0.2.2'];
    const statuses = await whileSpent(
      () => spendReads(socket),
      () => Promise.all(chains.map(statusFrom)),
    );
    expect(statuses).toEqual([429, 429, 200]);
  });

  test("an address's sockets are bounded over both paths, and a closed one frees its place", async () => {
    const from = forwardedFor('192.0.2.3');
    const open = await dialMany(PER_ADDRESS, () => from);
    expect(open.filter(({ socket }) => socket)).toHaveLength(PER_ADDRESS);
    for (const path of ['/v1/ws', '/graphql'])
      expect(await dial(arena, { ...from, path })).toMatchObject({
        status: 429,
        code: 'too_many_sockets',
      });
    expect(await dial(arena, forwardedFor('192.0.2.4'))).toHaveProperty('socket');

    open[0].socket.close();
    await waitUntil('a free place', async () => (await dial(arena, from)).socket);
  });

  test('a full gateway refuses sockets, and still answers requests', async () => {
    const outcomes = await dialMany(IN_ALL + 1, (index) => forwardedFor(`198.51.100.${index}`));
    expect(new Set(outcomes.map(({ code = 'open' }) => code))).toEqual(
      new Set(['open', 'unavailable']),
    );
    expect((await send('/v1/variants')).status).toBe(200);
  });
}
