import { FACES } from '../support/arena.js';
import { outcomeOf, verifiedLog } from '../support/games.js';
import { finishedGame, idOf, playersIn } from './queue.fixture.js';

export function rematches(arena) {
  describe.each(FACES)('%s', (face) => {
    test('it takes both players, keeps the settings and swaps the sides', async () => {
      const timeControl = { kind: 'fischer', mainMs: 180_000, incrementMs: 2_000 };
      const settings = { variant: 'co-toan', options: { pointsToWin: 20 }, timeControl };
      const { game, first, second } = await finishedGame(arena, { face, ...settings });
      expect(await first.getRematch(game)).toEqual({ status: 'none' });
      await second.offerRematch(game);
      const offer = await second.offerRematch(game);
      expect(offer).toEqual({
        status: 'offered',
        offeredBy: 'second',
        expiresAt: expect.any(String),
      });
      expect(await first.getRematch(game)).toEqual(offer);

      const accepted = await first.offerRematch(game);
      const next = await first.getGame({ gameId: accepted.gameId });
      expect(next).toMatchObject({ ...settings, mode: 'friend', status: 'playing' });
      expect(playersIn(next)).toEqual([second, first].map(idOf));
      expect(await second.getRematch(game)).toEqual({ status: 'accepted', gameId: next.id });
      expect(await second.cancelRematch(game)).toEqual(accepted);
    });

    test('an offer can be withdrawn or declined', async () => {
      const { game, first, second } = await finishedGame(arena, { face });
      const offer = () => first.offerRematch(game, { idempotencyKey: 'k' });
      await offer();
      expect(await first.cancelRematch(game)).toEqual({ status: 'none' });
      expect(await offer()).toEqual({ status: 'none' });
      expect((await second.offerRematch(game)).status).toBe('offered');
      expect(await first.cancelRematch(game)).toEqual({ status: 'none' });
      expect((await first.offerRematch(game)).status).toBe('offered');
    });

    test('it is only for the players of a game that has ended', async () => {
      const { gameId, first } = await arena.startGame({ face });
      const stranger = await arena.guest({ face });
      expect(await outcomeOf(first.offerRematch({ gameId }))).toBe('game_in_play');
      for (const name of ['offerRematch', 'getRematch', 'cancelRematch']) {
        expect(await outcomeOf(stranger[name]({ gameId }))).toBe('not_a_player');
        expect(await outcomeOf(first[name]({ gameId: 'nul\0byte' }))).toBe('game_not_found');
      }
    });
  });

  test('however many requests race, there is one game', async () => {
    const { game, first, second } = await finishedGame(arena);
    const players = [first, second, first, second, first, second];
    const racing = await Promise.all(players.map((player) => player.offerRematch(game)));
    const accepted = await first.getRematch(game);
    expect(accepted.status).toBe('accepted');
    const later = await second.offerRematch(game);
    for (const answer of [...racing, later].filter(({ status }) => status !== 'offered'))
      expect(answer).toEqual(accepted);
    expect(await verifiedLog(first, accepted.gameId)).toHaveLength(1);
  });

  test('a late repeat neither accepts nor declines an offer that was made since', async () => {
    const { game, first, second } = await finishedGame(arena);
    const key = { idempotencyKey: 'k' };
    await first.offerRematch(game, key);
    await first.cancelRematch(game, key);
    const offer = await second.offerRematch(game);
    expect(await first.offerRematch(game, key)).toEqual(offer);
    expect(await first.cancelRematch(game, key)).toEqual(offer);
  });

  test('an offer that has lapsed starts no game', async () => {
    const { game, first, second } = await finishedGame(arena);
    await first.offerRematch(game);
    await arena.query(
      "UPDATE matchmaking.rematches SET expires_at = expires_at - interval '61 s' WHERE game_id = $1",
      [game.gameId],
    );
    expect(await second.getRematch(game)).toEqual({ status: 'none' });
    expect(await second.offerRematch(game)).toMatchObject({ offeredBy: 'second' });
  });
}
