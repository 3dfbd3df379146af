import { randomUUID } from 'node:crypto';
import { createLocalJWKSet, jwtVerify } from 'jose';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { openRawSocket } from '../support/raw-socket.js';
import { signIn } from '../support/sign-in.js';
import { bearing, eventsOf, idOf, untilEverywhere } from './accounts.fixture.js';

export function sessions(arena) {
  const renew = ({ refreshToken }) => arena.connect().refreshTokens({ refreshToken });
  const age = (client, interval) =>
    arena.query('UPDATE auth.sessions SET renewed_at = now() - $2::interval WHERE player_id = $1', [
      idOf(client),
      interval,
    ]);

  test.concurrent.each([
    ['after its successor was used', (_, second) => renew(second)],
    ['after a minute', (client, second) => age(client, '61 s').then(() => second)],
  ])('a refresh token used again %s ends its session, and no other', async (_, goOn) => {
    const account = randomUUID();
    const [client, other] = [await signIn(arena, { account }), await signIn(arena, { account })];
    const latest = await goOn(client, await renew(client.session));
    await expect(renew(client.session)).rejects.toThrow('used before');
    expect(await outcomeOf(renew(latest))).toBe('invalid_refresh_token');
    await untilEverywhere(arena, latest.token, 'invalid_token');
    expect(await outcomeOf(renew(other.session))).toBe('accepted');
  });

  test.concurrent('two tries with a token from after a restored backup both succeed', async () => {
    const client = await arena.guest();
    const later = await renew(await renew(client.session));
    await arena.query('UPDATE auth.sessions SET generation = generation - 2 WHERE player_id = $1', [
      later.player.id,
    ]);
    const [one, twin] = await Promise.all([renew(later), renew(later)]);
    expect(twin.refreshToken).toBe(one.refreshToken);
    expect((await renew(one)).player).toEqual(later.player);
  });

  test.concurrent("a guest's lost renewal can be made again a day later", async () => {
    const client = await arena.guest();
    const lost = await renew(client.session);
    await age(client, '1 day');
    const [again, twin] = await Promise.all([renew(client.session), renew(client.session)]);
    expect(twin.refreshToken).toBe(again.refreshToken);
    const latest = await renew(again);
    expect(latest.player).toEqual(client.session.player);

    // So it was not lost, and two parties hold the session.
    await expect(renew(lost)).rejects.toThrow('used before');
    expect(await outcomeOf(renew(latest))).toBe('invalid_refresh_token');
  });

  test.concurrent.each(FACES)('over %s, a guest is made once, and renews', async (face) => {
    const [client, idempotencyKey] = [arena.connect({ face }), randomUUID()];
    const create = () => client.createGuest({ nickname: 'An' }, { idempotencyKey });
    const [{ player, refreshToken }, again] = await Promise.all([create(), create()]);
    expect(again).toMatchObject({ player, refreshToken });
    expect(await eventsOf(arena, player.id, 1)).toMatchObject([{ seq: 1, type: 'GuestCreated' }]);

    const renewed = await client.refreshTokens({ refreshToken });
    expect(renewed.refreshToken).not.toBe(refreshToken);
    const keys = createLocalJWKSet(await client.listTokenKeys());
    expect((await jwtVerify(renewed.token, keys)).payload.sub).toBe(player.id);
    expect(await client.getAccount()).toMatchObject({ ...player, signedIn: false, roles: [] });
    const unknown = client.refreshTokens({ refreshToken: 'unknown' });
    expect(await outcomeOf(unknown)).toBe('invalid_refresh_token');
  });

  test.concurrent('a forged old refresh token ends nothing', async () => {
    const { session } = await arena.guest();
    const latest = await renew(await renew(session));
    const refreshToken = session.refreshToken.replace(/[^.]+$/, 'A'.repeat(43));
    expect(await outcomeOf(renew({ refreshToken }))).toBe('invalid_refresh_token');
    expect(await outcomeOf(renew(latest))).toBe('accepted');
  });

  test.concurrent('a session lapses after 90 days unused', async () => {
    const client = await arena.guest();
    await age(client, '91 days');
    expect(await outcomeOf(renew(client.session))).toBe('invalid_refresh_token');
  });

  test.concurrent.each(FACES)('over %s, one signs out here, or everywhere', async (face) => {
    const account = randomUUID();
    const clients = await Promise.all([1, 2, 3].map(() => signIn(arena, { account, face })));
    const [here, , far] = clients.map(({ session }) => session);
    expect(await clients[0].signOut()).toEqual({ sessionsEnded: 1 });
    expect(await outcomeOf(renew(here))).toBe('invalid_refresh_token');
    await untilEverywhere(arena, here.token, 'invalid_token');

    expect(await clients[1].signOut({ everywhere: true })).toEqual({ sessionsEnded: 2 });
    await untilEverywhere(arena, far.token, 'invalid_token');
  });

  test.concurrent.each(['REST', 'GraphQL'])(
    'over %s, a sign-out and an erasure can be repeated',
    async (face) => {
      const account = randomUUID();
      const [here, far] = [await signIn(arena, { account }), await signIn(arena, { account })];
      const playerId = idOf(here);
      const [old, last] = [here, far].map(({ session }) => session.token);
      const again = (token) => bearing(arena, token, { face });
      await here.signOut();
      await untilEverywhere(arena, old, 'invalid_token');
      expect(await again(old).signOut()).toEqual({ sessionsEnded: 0 });
      // The ended token can do nothing new.
      expect(await outcomeOf(again(old).signOut({ everywhere: true }))).toBe('invalid_token');
      expect(await outcomeOf(again(old).eraseAccount({ playerId }))).toBe('invalid_token');

      const erased = await far.eraseAccount({ playerId });
      await untilEverywhere(arena, last, 'invalid_token');
      expect(await again(last).eraseAccount({ playerId })).toEqual(erased);
    },
  );

  test.concurrent('a sign-out can be repeated on its socket', async () => {
    const { token } = (await arena.guest()).session;
    const socket = await openRawSocket(arena, token);
    await socket.ask({ type: 'signOut', id: 1 });
    await untilEverywhere(arena, token, 'invalid_token');
    expect(await socket.ask({ type: 'signOut', id: 2 })).toMatchObject({
      result: { sessionsEnded: 0 },
    });
  });

  test.concurrent('an open socket stops acting for a player who has signed out', async () => {
    const { gameId, first } = await arena.startGame({ face: 'WebSocket' });
    const { token } = first.session;
    const socket = await openRawSocket(arena, token, arena.system.urls.at(-1));
    await first.signOut();
    await untilEverywhere(arena, token, 'invalid_token');
    const answer = await socket.ask({ type: 'resign', id: 1, gameId });
    expect(answer).toMatchObject({ code: 'invalid_token' });
    expect(await first.getGame({ gameId })).toMatchObject({ status: 'playing' });
    expect(await outcomeOf(first.resign({ gameId }))).toBe('unauthenticated');
  });
}
