import { follow, movesIn, play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';

export function restart(arena) {
  test('keeps games, links, tokens and idempotency keys', async () => {
    const ended = await arena.startGame();
    await play(ended, OPENING);
    const endedLog = await ended.first
      .resign({ gameId: ended.gameId })
      .then(() => verifiedLog(ended.first, ended.gameId));

    const table = await arena.startGame();
    const { gameId, first, second } = table;
    const watch = follow(second, gameId);
    const opening = [{ gameId, ply: 1, move: OPENING[0] }, { idempotencyKey: 'opening' }];
    const { seq, fen } = await first.move(...opening);
    await play(table, OPENING.slice(1, 3), 2);
    const { code } = await first.createInvite({ variant: 'co-toan' });
    const { token, refreshToken, player } = first.session;

    await arena.system.restart();

    expect(await verifiedLog(first, ended.gameId)).toEqual(endedLog);
    expect(await first.move(...opening)).toMatchObject({ seq, fen });
    await play(table, OPENING.slice(3), 4);
    expect(await first.resign({ gameId })).toMatchObject({ players: { first: player } });
    expect(first.session.token).toBe(token);
    const log = await verifiedLog(first, gameId);
    expect(movesIn(log)).toEqual(OPENING);
    expect(await watch.upToEnd()).toEqual(log);

    const started = await second.acceptInvite({ code });
    expect(await second.getGame(started)).toMatchObject({ variant: 'co-toan', status: 'playing' });
    expect(await first.refreshTokens({ refreshToken })).toMatchObject({ player });
  }, 300_000);
}
