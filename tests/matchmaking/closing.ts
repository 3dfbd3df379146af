import { waitUntil } from '@crownhead/launcher';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import {
  age,
  expectLeftWaiting,
  guests,
  idOf,
  newPool,
  newsOf,
  playersIn,
  queueUp,
} from './queue.fixture.js';

export function closing(arena) {
  const linkOf = async (host) => ({
    code: (await host.createInvite({ variant: 'american' })).code,
  });

  test.each(FACES)('a link seats one friend, and is then closed to others: %s', async (face) => {
    const [host, friend, latecomer] = await guests(arena, 3, { face });
    const invite = await host.createInvite({ ...newPool('co-toan'), side: 'second' });
    const link = { code: invite.code };
    expect(await arena.connect({ face }).getInvite(link)).toEqual({
      ...invite,
      url: expect.stringContaining(invite.code),
    });
    expect(await outcomeOf(host.acceptInvite(link))).toBe('own_invite');
    const started = await friend.acceptInvite(link);
    expect(playersIn(await host.getGame(started))).toEqual([friend, host].map(idOf));
    expect(await friend.acceptInvite(link)).toEqual(started);
    expect(await outcomeOf(latecomer.acceptInvite(link))).toBe('invite_taken');
    expect(await host.getInvite(link)).toMatchObject({ status: 'accepted', ...started });
  });

  test.each(FACES)('only its host cancels a link, and then it seats nobody: %s', async (face) => {
    const [host, friend] = await guests(arena, 2, { face });
    const link = await linkOf(host);
    expect(await outcomeOf(friend.cancelInvite(link))).toBe('forbidden');
    const cancelled = await host.cancelInvite(link);
    expect(cancelled).toMatchObject({ status: 'cancelled', host: host.session.player });
    expect(await outcomeOf(friend.acceptInvite(link))).toBe('invite_cancelled');
    expect(await host.cancelInvite(link)).toEqual(cancelled);
    expect((await friend.getInvite(link)).status).toBe('cancelled');
    expect(await outcomeOf(host.cancelInvite({ code: 'nul\0byte' }))).toBe('invite_not_found');
  });

  test('the cancel of a link wins, or reports the game', async () => {
    const [host, friend] = await guests(arena, 2);
    const taken = await linkOf(host);
    const started = await friend.acceptInvite(taken);
    expect(await host.cancelInvite(taken)).toMatchObject({ status: 'accepted', ...started });

    const race = async () => {
      const link = await linkOf(host);
      const taking = friend.acceptInvite(link).catch(({ code }) => code);
      const { status, gameId } = await host.cancelInvite(link);
      expect(await taking).toEqual(status === 'cancelled' ? 'invite_cancelled' : { gameId });
    };
    await Promise.all(Array.from({ length: 10 }, race));
  });

  test("an erased player's ticket, links and offers are closed, and their news deleted", async () => {
    const { gameId, first: leaver, second: other } = await arena.startGame();
    await leaver.resign({ gameId });
    await leaver.offerRematch({ gameId });
    const [link, othersLink] = [await linkOf(leaver), await linkOf(other)];
    const terms = newPool();
    await queueUp(leaver, terms);
    await newsOf(leaver, 1);

    const playerId = idOf(leaver);
    await leaver.eraseAccount({ playerId });
    await waitUntil('the erasure', async () => (await other.getInvite(link)).status !== 'open');
    expect(await outcomeOf(other.acceptInvite(link))).toBe('invite_cancelled');
    expect(await other.getRematch({ gameId })).toEqual({ status: 'none' });
    await expectLeftWaiting(arena, [await queueUp(other, terms)]);
    expect((await other.getInvite(othersLink)).status).toBe('open');
    const types = (await newsOf(other, 2)).map(({ type }) => type);
    expect(types).toEqual(['RematchOffered', 'RematchCancelled']);
    await other.offerRematch({ gameId });
    const news = 'SELECT FROM matchmaking.news WHERE player_id = $1';
    expect(await arena.query(news, [playerId])).toEqual([]);
  });

  test('a ticket is cancelled if its variant has been switched off since', async () => {
    const ticket = await queueUp(await arena.guest(), newPool());
    await arena.query("UPDATE matchmaking.tickets SET variant = 'thai' WHERE id = $1", [ticket.id]);
    await age(arena, [ticket], {});
    expect((await ticket.outcome()).status).toBe('cancelled');
  });
}
