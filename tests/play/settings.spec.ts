import { setTimeout as sleep } from 'node:timers/promises';
import { useArena } from '../support/arena.js';
import { follow, movesIn, outcomeOf, play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { startProxy } from '../support/proxy.js';
import { openRawSocket } from '../support/raw-socket.js';
import { EDGE_SETTINGS, openedEdge } from './opened-edge.js';

const arena = useArena({
  copies: 1,
  env: { ...EDGE_SETTINGS, CROWNHEAD_TOKEN_SECONDS: '4', CROWNHEAD_VARIANTS_OFF: 'co-toan' },
});

const expiryOf = ({ session }) => sleep(Date.parse(session.expiresAt) - Date.now() + 100);

test.concurrent('an expired token is token_expired on each face, and changes nothing', async () => {
  const { gameId, first } = await arena.startGame();
  await expiryOf(first);
  const { token } = first.session;

  const response = await fetch(`${arena.system.url}/v1/games/${gameId}/resign`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
  });
  expect([response.status, (await response.json()).code]).toEqual([401, 'token_expired']);
  const graphql = arena.connect({ face: 'GraphQL', session: first.session });
  expect(await outcomeOf(graphql.resign({ gameId }))).toBe('token_expired');
  const socket = await openRawSocket(arena);
  expect(await socket.ask({ type: 'auth', id: 1, token })).toMatchObject({ code: 'token_expired' });
  expect(await socket.ask({ type: 'resign', id: 2, gameId })).toMatchObject({
    code: 'unauthenticated',
  });
  expect(await verifiedLog(arena.connect(), gameId)).toHaveLength(1);
});

test.concurrent.each(['REST', 'WebSocket'])(
  'over %s, a stored session is renewed once for all the calls that find it expired',
  async (face) => {
    const guest = await arena.guest();
    await expiryOf(guest);
    const stored = [];
    const onSession = (session) => stored.push(session);
    const client = arena.connect({ face, session: guest.session, onSession });

    const made = await Promise.all(
      [1, 2, 3, 4].map(() => client.createInvite({ variant: 'american' })),
    );
    expect(made.map(({ host }) => host)).toEqual(Array(4).fill(guest.session.player));
    expect(stored).toEqual([client.session]);
    expect(client.session.refreshToken).not.toBe(guest.session.refreshToken);
  },
);

test.concurrent(
  'an open socket outlives its token, and the next one gets a new token',
  async () => {
    const proxy = arena.closeLater(await startProxy(arena.system.url));
    const table = await arena.startGame({ face: 'WebSocket', host: { url: proxy.url } });
    const { gameId, first } = table;
    const watch = follow(first, gameId);
    const { session } = first;
    await expiryOf(first);
    await play(table, OPENING.slice(0, 2));
    expect(first.session).toBe(session);

    proxy.cut();
    const { seq } = await play(table, OPENING.slice(2), 3);
    expect(first.session.token).not.toBe(session.token);
    expect(movesIn(await watch.upToSeq(seq))).toEqual(OPENING);
  },
);

test.concurrent('a refresh can be repeated, until its answer is itself used', async () => {
  const client = await arena.guest();
  const { refreshToken } = client.session;
  const renewed = await client.refreshTokens({ refreshToken });
  const repeated = await client.refreshTokens({ refreshToken });
  expect(repeated.refreshToken).toBe(renewed.refreshToken);

  await client.refreshTokens({ refreshToken: renewed.refreshToken });
  for (const bad of [refreshToken, 'not-a-token']) {
    const outcome = await outcomeOf(client.refreshTokens({ refreshToken: bad }));
    expect(outcome).toBe('invalid_refresh_token');
  }
});

test.concurrent(
  'a variant that is switched off is neither listed nor started, but can be drawn',
  async () => {
    const client = await arena.guest();
    const ids = (await client.listVariants()).items.map(({ id }) => id);
    expect([ids.includes('american'), ids.includes('co-toan')]).toEqual([true, false]);
    const variant = 'co-toan';
    expect((await client.getVariant({ variant })).startPieces).toHaveLength(20);
    expect(await outcomeOf(client.createInvite({ variant }))).toBe('unknown_variant');
    expect(await outcomeOf(client.createBotGame({ variant, level: 'easy' }))).toBe(
      'unknown_variant',
    );
  },
);

test.concurrent('an invite to a variant that was switched off since seats nobody new', async () => {
  const [host, friend] = [await arena.guest(), await arena.guest()];
  const invite = async () => ({ code: (await host.createInvite({ variant: 'american' })).code });
  const [open, taken] = [await invite(), await invite()];
  const started = await friend.acceptInvite(taken);
  await arena.query("UPDATE matchmaking.invites SET variant = 'co-toan' WHERE code = ANY($1)", [
    [open.code, taken.code],
  ]);
  expect(await outcomeOf(friend.acceptInvite(open))).toBe('unknown_variant');
  expect(await friend.acceptInvite(taken)).toEqual(started);
});

describe('behind a proxy, with another origin allowed', () => openedEdge(arena));
