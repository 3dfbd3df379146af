import { outcomeOf, verifiedLog } from '../support/games.js';

export function invites(arena) {
  async function openInvite(settings) {
    const host = await arena.guest({ nickname: 'Host' });
    const invite = await host.createInvite({ variant: 'american', ...settings });
    return { host, invite, code: invite.code };
  }

  test('anyone can read a link, and that leaves the seat open', async () => {
    const { host, invite, code } = await openInvite({ variant: 'co-toan' });
    expect(invite.url).toContain(code);
    const hoursLeft = (Date.parse(invite.expiresAt) - Date.now()) / 3_600_000;
    expect(hoursLeft).toBeCloseTo(24, 1);

    await (await arena.guest()).getInvite({ code });
    const read = await arena.connect().getInvite({ code });
    expect(read).toMatchObject({
      status: 'open',
      host: host.session.player,
      variant: 'co-toan',
      options: { pointsToWin: 15 },
      timeControl: { kind: 'byoyomi', mainMs: 300_000, periods: 3, periodMs: 30_000 },
    });
    expect(read.gameId).toBeUndefined();
  });

  test('the game can be read at once, and has the settings and side that the host chose', async () => {
    const timeControl = { kind: 'fischer', mainMs: 180_000, incrementMs: 2_000 };
    const { host, code } = await openInvite({ side: 'second', timeControl });
    const friend = await arena.guest({ url: arena.system.urls.at(-1) });
    const { gameId } = await friend.acceptInvite({ code });
    expect(await host.getGame({ gameId })).toMatchObject({
      status: 'playing',
      ply: 0,
      timeControl,
      players: { first: friend.session.player, second: host.session.player },
    });
    expect(await host.getInvite({ code })).toMatchObject({ status: 'accepted', gameId });
  });

  test('a host cannot take their own link', async () => {
    const { host, code } = await openInvite();
    expect(await outcomeOf(host.acceptInvite({ code }))).toBe('own_invite');
    expect((await host.getInvite({ code })).status).toBe('open');
  });

  test('a taken link gives its taker the same game again, and nobody else', async () => {
    const { code } = await openInvite();
    const [friend, latecomer] = [await arena.guest(), await arena.guest()];
    const [started, ...again] = await Promise.all(
      [1, 2, 3].map(() => friend.acceptInvite({ code })),
    );
    expect(await outcomeOf(latecomer.acceptInvite({ code }))).toBe('invite_taken');
    expect([...again, await friend.acceptInvite({ code })]).toEqual([started, started, started]);
    expect(await verifiedLog(friend, started.gameId)).toHaveLength(1);
  });

  test('of racing takers, exactly one is seated', async () => {
    const { host, code } = await openInvite({ side: 'first' });
    const { urls } = arena.system;
    const takers = await Promise.all(
      Array.from({ length: 8 }, (_, index) => arena.guest({ url: urls[index % urls.length] })),
    );
    const outcomes = await Promise.all(
      takers.map((taker) => outcomeOf(taker.acceptInvite({ code }))),
    );
    expect(outcomes.toSorted()).toEqual(['accepted', ...Array(7).fill('invite_taken')]);

    const { gameId } = await host.getInvite({ code });
    const { players } = await host.getGame({ gameId });
    expect(players.second.id).toBe(takers[outcomes.indexOf('accepted')].session.player.id);
  });

  test('an expired link seats nobody', async () => {
    const { host, code } = await openInvite();
    await arena.query(
      "UPDATE matchmaking.invites SET expires_at = now() - interval '1 second' WHERE code = $1",
      [code],
    );
    expect(await outcomeOf((await arena.guest()).acceptInvite({ code }))).toBe('invite_expired');
    expect((await host.getInvite({ code })).status).toBe('expired');
  });

  test.each(['no-such-code', 'nul\0byte'])('%j is no link', async (code) => {
    const guest = await arena.guest();
    expect(await outcomeOf(guest.getInvite({ code }))).toBe('invite_not_found');
    expect(await outcomeOf(guest.acceptInvite({ code }))).toBe('invite_not_found');
  });

  test.each([
    ['unknown_variant', { variant: 'chess' }],
    ['unknown_variant', { variant: 'constructor' }],
    ['invalid_options', { variant: 'co-toan', options: { pointsToWin: 11 } }],
    ['invalid_options', { variant: 'american', options: { pointsToWin: 10 } }],
    ['invalid_options', { options: { flyingKings: true } }],
    ['invalid_request', { options: { huffing: true } }],
    ['invalid_request', { timeControl: { kind: 'fischer', mainMs: 999, incrementMs: 0 } }],
    ['invalid_request', { side: 'black' }],
  ])('%s: %j', async (code, settings) => {
    expect(await outcomeOf(openInvite(settings))).toBe(code);
  });

  test('one idempotency key makes one link, for one host and one request', async () => {
    const [host, other] = [await arena.guest(), await arena.guest()];
    const create = (client, variant) => client.createInvite({ variant }, { idempotencyKey: 'k' });
    const [invite, ...repeats] = await Promise.all([1, 2, 3].map(() => create(host, 'american')));
    expect(repeats).toEqual([invite, invite]);
    expect(await outcomeOf(create(host, 'co-toan'))).toBe('idempotency_key_reused');
    expect((await create(other, 'american')).code).not.toBe(invite.code);
  });
}
