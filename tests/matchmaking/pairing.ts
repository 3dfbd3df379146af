import { waitUntil } from '@crownhead/launcher';
import { follow, outcomeOf } from '../support/games.js';
import { signIn } from '../support/sign-in.js';
import {
  age,
  expectLeftWaiting,
  gameRated,
  guests,
  idOf,
  newPool,
  newsOf,
  pairUp,
  playersIn,
  publish,
  queueUp,
} from './queue.fixture.js';

export function pairing(arena) {
  test('variants, clocks and ranked play each have their own queue', async () => {
    const [a, b, c, d] = await guests(arena, 4);
    const terms = newPool();
    const apart = [
      await queueUp(a, terms),
      await queueUp(b, { ...terms, variant: 'russian' }),
      await queueUp(c, newPool()),
      await queueUp(d, { variant: 'pool' }),
      await queueUp(await signIn(arena), { variant: 'pool', rated: true }),
    ];
    await expectLeftWaiting(arena, apart);
    await Promise.all(apart.map((ticket) => ticket.cancel()));
  });

  test('the latest ratings keep unequal players apart, until the window has widened', async () => {
    const [strong, weak] = await guests(arena, 2);
    const rated = (seq, gap) => gameRated([strong, weak], 'spanish', seq, gap);
    await publish(arena, 'rating.events', [rated(1, 2), rated(2, 380), rated(1, 2)]);
    await newsOf(strong, 2);

    const terms = newPool('spanish');
    const both = await Promise.all([queueUp(strong, terms), queueUp(weak, terms)]);
    await expectLeftWaiting(arena, both);
    await age(arena, both, { waitedMs: 6_000 });
    const { gameId } = await both[0].outcome();
    expect(playersIn(await weak.getGame({ gameId }))).toContain(idOf(weak));
  });

  test('two who have just met are given other opponents', async () => {
    const [an, binh, ...others] = await guests(arena, 4);
    const terms = newPool();
    await an.resign({ gameId: (await pairUp(an, binh, terms)).id });
    const again = [await queueUp(an, terms), await queueUp(binh, terms)];
    await expectLeftWaiting(arena, again);
    for (const other of others) await (await queueUp(other, terms)).outcome();
    const [one, another] = await Promise.all(again.map((ticket) => ticket.outcome()));
    expect([one.status, another.status]).toEqual(['matched', 'matched']);
    expect(one.gameId).not.toBe(another.gameId);
  });

  test('after 10 s a quick match gets a labelled computer, and ranked goes on waiting', async () => {
    const [guest, member] = [await arena.guest(), await signIn(arena)];
    const terms = newPool('co-toan');
    const quick = await queueUp(guest, terms);
    const ranked = await queueUp(member, { variant: 'co-toan', rated: true });
    await age(arena, [quick, ranked], { waitedMs: 10_000 });
    const { gameId } = await quick.outcome();
    await expectLeftWaiting(arena, [ranked]);
    await ranked.cancel();
    expect(await newsOf(guest, 1)).toMatchObject([{ type: 'Paired', ticketId: quick.id, gameId }]);

    const game = await guest.getGame({ gameId });
    expect(game).toMatchObject({ ...terms, mode: 'quick', options: { pointsToWin: 15 } });
    const isFirst = game.players.first.id === idOf(guest);
    const standIn = { bot: true, level: 'normal' };
    expect(game.players[isFirst ? 'second' : 'first']).toMatchObject(standIn);
    if (isFirst) await guest.move({ gameId, ply: 1, move: game.legalMoves[0] });
    const ply = isFirst ? 2 : 1;
    const watch = follow(guest, gameId);
    await watch.upToSeq(ply + 1);
    expect(await outcomeOf(guest.takeBack({ gameId, ply: 1 }))).toBe('no_take_back');
    await guest.offerDraw({ gameId, ply });
    await waitUntil('an answer', () => watch.events.some(({ type }) => type === 'DrawDeclined'));

    await guest.resign({ gameId });
    const next = await guest.getGame({ gameId: (await guest.offerRematch({ gameId })).gameId });
    expect(next.players).toEqual({
      first: { ...game.players.second, colour: game.players.first.colour },
      second: { ...game.players.first, colour: game.players.second.colour },
    });
  });
}
