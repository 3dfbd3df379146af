import { authEvent } from '@crownhead/contracts';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { openRawSocket } from '../support/raw-socket.js';
import { admin, bearing, eventsOf, idOf, untilEverywhere } from './accounts.fixture.js';

export function roles(arena) {
  let operator;
  beforeAll(async () => {
    operator = bearing(arena, (await admin(arena, 'token')).output);
  });

  /** Gives a client whose token knows of the role. */
  async function appoint(role, options) {
    const client = await arena.guest(options);
    await operator.grantRole({ playerId: idOf(client), role });
    await client.refreshTokens({ refreshToken: client.session.refreshToken });
    return client;
  }

  test.concurrent.each(FACES)(
    'over %s, an admin grants and revokes, and no other',
    async (face) => {
      const [chief, analyst] = [
        await appoint('admin', { face }),
        await appoint('analyst', { face }),
      ];
      const guest = await arena.guest({ face });
      const change = { playerId: idOf(guest), role: 'analyst' };
      for (const client of [guest, analyst])
        expect(await outcomeOf(client.grantRole(change))).toBe('forbidden');

      for (const roles of [['analyst'], ['analyst']])
        expect(await chief.grantRole(change)).toMatchObject({ id: change.playerId, roles });
      expect(await chief.revokeRole(change)).toMatchObject({ roles: [] });
      const unknown = chief.grantRole({ ...change, playerId: 'nobody' });
      expect(await outcomeOf(unknown)).toBe('player_not_found');

      const events = await eventsOf(arena, change.playerId, 3);
      expect(events.map((event) => authEvent.parse(event))).toMatchObject([
        { type: 'GuestCreated' },
        { type: 'RoleGranted', role: 'analyst', actor: idOf(chief) },
        { type: 'RoleRevoked', role: 'analyst', actor: idOf(chief) },
      ]);
    },
  );

  test.concurrent('a revoked role leaves tokens, sockets and API keys, which play on', async () => {
    const client = await appoint('admin', { face: 'WebSocket' });
    const { token } = client.session;
    const { key } = await client.createApiKey({ name: 'Reports' });
    const program = bearing(arena, key, { face: 'WebSocket' });
    const socket = await openRawSocket(arena, token);
    for (const each of [client, program])
      expect(await outcomeOf(each.listStaff())).toBe('accepted');

    const change = { playerId: idOf(client), role: 'admin' };
    await operator.revokeRole(change);
    expect(await outcomeOf(client.grantRole(change))).toBe('forbidden');
    await untilEverywhere(arena, token, 'token_expired');
    expect(await socket.ask({ type: 'listStaff', id: 1 })).toMatchObject({ code: 'token_expired' });
    for (const each of [client, program]) {
      expect(await outcomeOf(each.listStaff())).toBe('forbidden');
      expect(await outcomeOf(each.createInvite({ variant: 'american' }))).toBe('accepted');
    }
  });

  test.concurrent.each(FACES)('over %s, the staff are listed, a page at a time', async (face) => {
    const chief = await appoint('admin', { face });
    const staff = [await appoint('analyst'), chief].map(idOf);
    const guest = await arena.guest();
    const ids = [];
    for (let cursor; cursor !== null;) {
      const page = await chief.listStaff({ cursor, limit: 1 });
      ids.push(...page.items.map(({ id }) => id));
      cursor = page.nextCursor;
    }
    expect(ids).toEqual(expect.arrayContaining(staff));
    expect([new Set(ids).size, ids.includes(idOf(guest))]).toEqual([ids.length, false]);
  });

  test.concurrent("the operator's token cannot play", async () => {
    expect(await outcomeOf(operator.createInvite({ variant: 'american' }))).toBe('forbidden');
  });
}
