import { randomUUID } from 'node:crypto';
import { waitUntil } from '@crownhead/launcher';
import { eventsOf, idOf, untilEverywhere } from '../accounts/accounts.fixture.js';
import { readAll } from '../audit/audit.fixture.js';
import { collect, eventually, openSocket, SOCKETS } from '../streams/sockets.fixture.js';
import { FACES } from '../support/arena.js';
import { outcomeOf, play } from '../support/games.js';
import { openRawSocket } from '../support/raw-socket.js';
import { signIn, visitProvider } from '../support/sign-in.js';
import { actionsOn, newAdmin, newWord } from './moderation.fixture.js';

export function bans(arena) {
  const ban = (playerId, options) =>
    arena.operator().banPlayer({ playerId, reason: 'cheating' }, options);
  const unban = (playerId) => arena.operator().unbanPlayer({ playerId, reason: 'mistake' });
  const refresh = ({ refreshToken }) => arena.connect().refreshTokens({ refreshToken });

  test.concurrent.each(FACES)(
    'over %s, a guest is banned, and let back with their game',
    async (face) => {
      const [table, judge] = await Promise.all([
        arena.startGame({ face }),
        newAdmin(arena, { face }),
      ]);
      const { gameId, first } = table;
      await play(table, ['11-15', '23-19']);
      const [playerId, actor, { session }] = [idOf(first), idOf(judge), first];
      const { key } = await first.createApiKey({ name: 'robot' });
      await untilEverywhere(arena, key, 'accepted');

      const banned = await judge.banPlayer({ playerId, reason: 'abuse', note: 'Rude.' });
      expect(banned).toMatchObject({
        id: playerId,
        nickname: 'An',
        ban: { reason: 'abuse', actor },
      });
      expect(await judge.banPlayer({ playerId, reason: 'other' })).toEqual(banned);
      expect(await judge.getPlayerAccount({ playerId })).toEqual(banned);
      expect(await outcomeOf(first.eraseAccount({ playerId }))).toBe('banned');
      const renewal = first.refreshTokens({ refreshToken: session.refreshToken });
      expect(await outcomeOf(renewal)).toBe('banned');
      await expect(refresh(session)).rejects.toMatchObject({
        code: 'banned',
        message: expect.stringContaining(playerId),
      });
      for (const token of [session.token, key]) await untilEverywhere(arena, token, 'banned');
      const move = { gameId, ply: 3, move: '8-11' };
      expect(await outcomeOf(first.move(move))).toBe('banned');

      for (const reason of ['mistake', 'other'])
        expect(await judge.unbanPlayer({ playerId, reason })).toEqual({ ...banned, ban: null });
      await first.refreshTokens({ refreshToken: session.refreshToken });
      expect(await first.getAccount()).toMatchObject({ id: playerId });
      await untilEverywhere(arena, key, 'accepted');
      await untilEverywhere(arena, session.token, 'token_expired');
      await first.move(move);
      await first.resign({ gameId });

      expect((await eventsOf(arena, playerId, 3)).slice(1)).toMatchObject([
        { type: 'PlayerBanned', reason: 'abuse', actor },
        { type: 'PlayerUnbanned', reason: 'mistake', actor },
      ]);
      const [note] = (await judge.listNotes({ subject: playerId })).items;
      expect(note).toMatchObject({ text: 'Rude.', author: actor });
      expect(await actionsOn(arena, playerId, 3)).toEqual([
        ['PlayerBanned', actor, 'abuse'],
        ['NoteAdded', actor, note.id],
        ['PlayerUnbanned', actor, 'mistake'],
      ]);
    },
  );

  test.concurrent(
    "a ban closes its player's sockets on every gateway, and nobody else's",
    async () => {
      const { gameId, first, second } = await arena.startGame();
      const { token } = first.session;
      const { key } = await first.createApiKey({ name: 'robot' });
      const closings = [];
      for (const url of arena.system.urls)
        for (const kind of SOCKETS)
          for (const bearer of [token, key]) {
            const { socket } = await openSocket(arena, kind, { token: bearer, url });
            const index = closings.push('open') - 1;
            socket.on('close', (code, reason) => (closings[index] = `${code} ${reason}`));
          }
      const other = await openSocket(arena, 'WebSocket', { token: second.session.token });
      const connections = [];
      const client = arena.connect({
        session: first.session,
        onConnection: (up) => connections.push(up),
      });
      const streams = [client.watch(gameId), client.news({ after: 0 })].map(collect);
      await waitUntil('both streams', () => streams.every(({ items }) => items.length > 0));

      await ban(idOf(first));
      await eventually(
        () => closings,
        closings.map(() => '4403 banned'),
      );
      await eventually(() => streams.map(({ ending }) => ending), ['banned', 'banned']);
      expect(await other.followNews()).toBe('accepted');
      const later = await openRawSocket(arena);
      expect(await later.ask({ type: 'auth', id: 1, token })).toMatchObject({ code: 'banned' });
      expect(connections.slice(-2)).toEqual([true, false]);
    },
  );

  test.concurrent('a ban ends a ticket and a link', async () => {
    const [player, friend] = await Promise.all([signIn(arena), arena.guest()]);
    const playerId = idOf(player);
    const { code } = await player.createInvite({ variant: 'american' });
    const { id: ticketId } = await player.createTicket({ variant: 'filipino', rated: true });
    const { key } = await player.createApiKey({ name: 'robot' });
    await ban(playerId);
    await eventually(async () => (await friend.getInvite({ code })).status, 'cancelled');
    expect(await outcomeOf(friend.acceptInvite({ code }))).toBe('invite_cancelled');
    await unban(playerId);
    const robot = arena.connect({ apiKey: key });
    await eventually(
      () =>
        robot.getTicket({ ticketId }).then(
          ({ status }) => status,
          ({ code }) => code,
        ),
      'cancelled',
    );
  });

  test.concurrent('neither signing in again nor erasure sheds a ban', async () => {
    const [account, nickname, operator] = [randomUUID(), newWord(), arena.operator()];
    const member = await signIn(arena, { account, nickname });
    const [playerId, { session }] = [idOf(member), member];
    async function signingIn(options) {
      const attempt = () => outcomeOf(signIn(arena, { account, ...options }));
      const outcome = await attempt();
      // A refusal that comes too late is asked for again with a spent code, and then one begins anew.
      return outcome === 'sign_in_failed' ? attempt() : outcome;
    }
    await ban(playerId);
    expect(await signingIn()).toBe('banned');
    expect(await signingIn({ client: await arena.guest() })).toBe('banned');
    expect(await outcomeOf(refresh(session))).toBe('banned');
    await unban(playerId);
    expect(await outcomeOf(refresh(session))).toBe('invalid_refresh_token');
    expect(idOf(await signIn(arena, { account }))).toBe(playerId);

    await operator.banPlayer({ playerId, reason: 'collusion', note: nickname });
    expect(await operator.getBannedPlayerData({ playerId })).toMatchObject({
      identity: { subject: account },
      ban: { reason: 'collusion' },
      notes: [{ text: nickname }],
    });
    await operator.eraseBannedPlayer({ playerId });
    for (const table of ['players', 'bans', 'notes'])
      expect(JSON.stringify(await arena.query(`SELECT * FROM auth.${table}`))).not.toMatch(
        new RegExp(`${account}|${nickname}`),
      );
    expect((await operator.searchPlayers({ query: nickname })).items).toEqual([]);
    expect(await signingIn()).toBe('banned');
    expect(await unban(playerId)).toMatchObject({ nickname: null, ban: null });
    expect(idOf(await signIn(arena, { account }))).not.toBe(playerId);
    expect(await outcomeOf(ban(playerId))).toBe('player_not_found');
  });

  test.concurrent.each(FACES)(
    "over %s, an admin gets and erases a banned guest's data",
    async (face) => {
      const [playerId, operator] = [idOf(await arena.guest()), arena.operator(face)];
      await ban(playerId);
      const { account } = await operator.getBannedPlayerData({ playerId });
      expect(account).toMatchObject({ id: playerId, nickname: 'Guest' });
      const { erasedAt } = await operator.eraseBannedPlayer({ playerId });
      expect(await operator.eraseBannedPlayer({ playerId })).toEqual({ erasedAt });
      const erased = await operator.getPlayerAccount({ playerId });
      expect(erased).toMatchObject({ nickname: null, erasedAt, ban: { reason: 'cheating' } });
      expect(await outcomeOf(operator.getBannedPlayerData({ playerId }))).toBe('player_not_found');
      const [, , event] = await eventsOf(arena, playerId, 3);
      expect(event).toMatchObject({ type: 'PlayerErased', actor: 'operator' });
      expect((await actionsOn(arena, playerId, 2)).at(-1)).toEqual([
        'PlayerErased',
        'operator',
        null,
      ]);
    },
  );

  test.concurrent('nothing that a guest began before the ban gets them back in', async () => {
    const [guest, idempotencyKey] = [arena.connect(), randomUUID()];
    const create = () => guest.createGuest({ nickname: 'An' }, { idempotencyKey });
    await create();
    const { url, attempt } = await guest.beginSignIn();
    const callbackUrl = await visitProvider(url, randomUUID());
    await ban(idOf(guest));
    expect(await outcomeOf(guest.finishSignIn({ attempt, callbackUrl }))).toBe('banned');
    expect(await outcomeOf(create())).toBe('banned');
    expect(await outcomeOf(guest.signOut())).toBe('banned');
  });

  test.concurrent("a guest's session does not lapse during a ban of a year", async () => {
    const { session } = await arena.guest();
    const playerId = session.player.id;
    await ban(playerId);
    for (const [table, column] of [
      ['bans', 'banned_at'],
      ['sessions', 'renewed_at'],
    ])
      await arena.query(
        `UPDATE auth.${table} SET ${column} = ${column} - interval '365 days' WHERE player_id = $1`,
        [playerId],
      );
    await unban(playerId);
    expect(await refresh(session)).toMatchObject({ player: { id: playerId } });
  });

  test.concurrent('bans at once make one, and a late repeat does not undo an unban', async () => {
    const [playerId, options] = [idOf(await arena.guest()), { idempotencyKey: randomUUID() }];
    const [one, ...others] = await Promise.all(
      [options, options, undefined].map((each) => ban(playerId, each)),
    );
    expect(others).toEqual([one, one]);
    await unban(playerId);
    expect(await ban(playerId, options)).toMatchObject({ ban: null });
    const types = (await actionsOn(arena, playerId, 2)).map(([type]) => type);
    expect(types).toEqual(['PlayerBanned', 'PlayerUnbanned']);
  });

  test.concurrent(
    'an admin can neither ban nor unban themselves, and their roles are logged',
    async () => {
      const judge = await newAdmin(arena);
      const own = { playerId: idOf(judge), reason: 'other' };
      expect(await outcomeOf(judge.banPlayer(own))).toBe('forbidden');
      await ban(own.playerId);
      expect(await outcomeOf(judge.unbanPlayer(own))).toBe('banned');
      await arena.operator().revokeRole({ playerId: own.playerId, role: 'admin' });
      expect(await actionsOn(arena, own.playerId, 3)).toEqual([
        ['RoleGranted', 'operator', 'admin'],
        ['PlayerBanned', 'operator', 'cheating'],
        ['RoleRevoked', 'operator', 'admin'],
      ]);
    },
  );

  test.concurrent(
    'the banned are listed latest first, also where bans share an instant',
    async () => {
      const ids = await Promise.all([1, 2, 3, 4].map(async () => idOf(await arena.guest())));
      for (const id of ids) await ban(id);
      await unban(ids.pop());
      const setTime = 'UPDATE auth.bans SET banned_at = $1 WHERE player_id = ANY($2)';
      await arena.query(setTime, ['2020-01-01', ids]);
      await arena.query(setTime, ['2020-01-02', ids.slice(0, 1)]);
      for (const face of FACES) {
        const listed = await readAll(arena.operator(face).listBannedPlayers, { limit: 1 });
        const old = listed.filter(({ ban }) => ban.bannedAt < '2021').map(({ id }) => id);
        expect([old[0], old.toSorted()]).toEqual([ids[0], ids.toSorted()]);
      }
    },
  );
}
