import { waitUntil } from '@crownhead/launcher';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { age, expectLeftWaiting, guests, idOf, newPool, queueUp } from './queue.fixture.js';

export function closing(arena) {
  const linkOf = async (host) => ({
    code: (await host.createInvite({ variant: 'american' })).code,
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

  test("an erased player's ticket, links and offers are closed", async () => {
    const { gameId, first: leaver, second: other } = await arena.startGame();
    await leaver.resign({ gameId });
    await leaver.offerRematch({ gameId });
    const [link, othersLink] = [await linkOf(leaver), await linkOf(other)];
    const terms = newPool();
    await queueUp(leaver, terms);

    await leaver.eraseAccount({ playerId: idOf(leaver) });
    await waitUntil('the erasure', async () => (await other.getInvite(link)).status !== 'open');
    expect(await outcomeOf(other.acceptInvite(link))).toBe('invite_cancelled');
    expect(await other.getRematch({ gameId })).toEqual({ status: 'none' });
    await expectLeftWaiting(arena, [await queueUp(other, terms)]);
    expect((await other.getInvite(othersLink)).status).toBe('open');
  });

  test('a ticket is cancelled if its variant has been switched off since', async () => {
    const ticket = await queueUp(await arena.guest(), newPool());
    await arena.query("UPDATE matchmaking.tickets SET variant = 'thai' WHERE id = $1", [ticket.id]);
    await age(arena, [ticket], {});
    expect((await ticket.outcome()).status).toBe('cancelled');
  });
}
