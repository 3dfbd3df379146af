import { waitUntil } from '@crownhead/launcher';
import { FACES } from '../support/arena.js';
import { follow, outcomeOf } from '../support/games.js';
import { guests, idOf, newPool, pairUp, playersIn, publish } from './queue.fixture.js';

/** Older ones do not count, and may be pruned at any moment. */
async function untilAborts(arena, playerId, count) {
  const held =
    "SELECT FROM matchmaking.aborts WHERE player_id = $1 AND at > now() - interval '1 day'";
  await waitUntil('aborts', async () => (await arena.query(held, [playerId])).length === count);
}

export function aborts(arena) {
  test('a third abort in a day keeps a player from strangers for 2 minutes', async () => {
    const [aborter, victim] = await guests(arena, 2);
    const gameId = (await pairUp(aborter, victim)).id;
    await victim.resign({ gameId });

    const [first, second] = [aborter, victim].map((each) => ({ id: idOf(each), computer: null }));
    function abort(number, hoursAgo = 0) {
      const at = new Date(Date.now() - hoursAgo * 3_600_000).toISOString();
      const setup = { ...newPool(), options: {}, mode: 'quick', players: { first, second } };
      const data = { ...setup, winner: null, reason: 'no_first_move', startedAt: at, moves: [] };
      const envelope = { gameId: `g0-0000000000abort${number}`, seq: 2, at };
      return { ...envelope, type: 'GameFinished', version: 1, data };
    }
    await publish(arena, 'game.lifecycle', [abort(1, 25), abort(2), abort(3), abort(3)]);
    await untilAborts(arena, first.id, 2);
    await aborter.cancelTicket({ ticketId: (await aborter.createTicket(newPool())).id });

    const since = Date.now();
    await publish(arena, 'game.lifecycle', [abort(3), abort(4)]);
    await untilAborts(arena, first.id, 3);
    for (const face of FACES) {
      const client = arena.connect({ face, session: aborter.session });
      const refusal = await client.createTicket(newPool()).catch((error) => error);
      expect(refusal.code).toBe('too_many_aborts');
      expect(refusal.retryAfterSeconds).toBeGreaterThanOrEqual(120 - (Date.now() - since) / 1_000);
      expect(refusal.retryAfterSeconds).toBeLessThanOrEqual(120);
      expect(await outcomeOf(client.offerRematch({ gameId }))).toBe('too_many_aborts');
    }
    expect(await outcomeOf(aborter.createInvite({ variant: 'american' }))).toBe('accepted');
    expect((await victim.offerRematch({ gameId })).status).toBe('offered');

    await arena.query(
      "UPDATE matchmaking.aborts SET at = at - interval '2 minutes' WHERE player_id = $1",
      [first.id],
    );
    expect((await aborter.offerRematch({ gameId })).status).toBe('accepted');
  });
}

/** It takes the real 30 s, which pass while the tests before it in the same block run. */
export function realAbort(arena) {
  let an, binh, game;
  beforeAll(async () => {
    [an, binh] = await guests(arena, 2);
    game = await pairUp(an, binh);
  });

  test('a real abort is held against the one who did not move, and swaps no sides', async () => {
    await follow(an, game.id).upToEnd(120_000);
    await untilAborts(arena, game.players.first.id, 1);
    await an.offerRematch({ gameId: game.id });
    const { gameId } = await binh.offerRematch({ gameId: game.id });
    expect(playersIn(await an.getGame({ gameId }))).toEqual(playersIn(game));
  });
}
