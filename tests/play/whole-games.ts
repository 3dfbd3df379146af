import { FACES } from '../support/arena.js';
import { follow, movesIn, ofType, outcomeOf, play, verifiedLog } from '../support/games.js';
import { findLine, OPENING } from '../support/lines.js';

export function wholeGames(arena) {
  /** Checks that both players were sent the whole verified log, and gives it with the game. */
  async function playWatched(settings, script) {
    const table = await arena.startGame(settings);
    const { gameId, first, second } = table;
    const watches = [follow(first, gameId), follow(second, gameId)];
    await script(table);
    const seen = await Promise.all(watches.map((watch) => watch.upToEnd()));
    const log = await verifiedLog(first, gameId);
    expect(seen).toEqual([log, log]);

    const game = await second.getGame({ gameId });
    expect(game).toMatchObject({ status: 'finished', seq: log.length, legalMoves: [] });
    expect(await outcomeOf(first.resign({ gameId }))).toBe('game_over');
    return { game, log };
  }

  test.concurrent.each(FACES)('over %s, a side with no moves loses', async (face) => {
    const { moves, position } = findLine({
      variant: 'american',
      seed: FACES.indexOf(face) + 1,
      isWanted: ({ outcome }) => outcome.reason === 'no_moves',
    });
    const { game, log } = await playWatched({ face }, (table) => play(table, moves));
    const winner = moves.length % 2 === 1 ? 'first' : 'second';
    expect(game).toMatchObject({ fen: position.fen(), result: { winner, reason: 'no_moves' } });
    expect(movesIn(log)).toEqual(moves);
  });

  test.concurrent.each(FACES)('over %s, a player resigns out of turn', async (face) => {
    const { game } = await playWatched({ face }, async (table) => {
      await play(table, OPENING);
      await table.second.resign({ gameId: table.gameId });
    });
    expect(game).toMatchObject({
      ply: OPENING.length,
      result: { winner: 'first', reason: 'resignation' },
      players: {
        first: { nickname: 'An', colour: 'black', bot: false },
        second: { nickname: 'Bình', colour: 'white', bot: false },
      },
    });
  });

  test.concurrent.each([
    ['REST', { kind: 'fischer', mainMs: 1_000, incrementMs: 0 }, 1_000],
    ['GraphQL', { kind: 'byoyomi', mainMs: 0, periods: 1, periodMs: 1_500 }, 1_500],
    ['WebSocket', { kind: 'byoyomi', mainMs: 500, periods: 2, periodMs: 1_000 }, 2_500],
  ])('over %s, a player who waits loses on time', async (face, timeControl, allowedMs) => {
    const { game, log } = await playWatched({ face, timeControl }, (table) =>
      play(table, OPENING.slice(0, 2)),
    );
    expect(game.result).toMatchObject({ winner: 'second', reason: 'timeout' });
    const waitedMs = Date.parse(log.at(-1).at) - Date.parse(ofType(log, 'MovePlayed')[1].at);
    expect(waitedMs).toBeGreaterThanOrEqual(allowedMs);
  });

  test.concurrent('Cờ toán is won on points, and each capture has its sums', async () => {
    const settings = { variant: 'co-toan', options: { pointsToWin: 10 } };
    const { plies, moves, position } = findLine({
      ...settings,
      isWanted: ({ outcome }) => outcome.reason === 'points',
    });
    const { game, log } = await playWatched(settings, (table) => play(table, moves));

    const winner = moves.length % 2 === 1 ? 'first' : 'second';
    expect(game).toMatchObject({ score: position.score(), result: { winner, reason: 'points' } });
    expect(game.score[winner]).toBeGreaterThanOrEqual(10);
    const played = ofType(log, 'MovePlayed').map(({ data }) => data);
    expect(played.map(({ sums }) => sums)).toEqual(plies.map(({ sums }) => sums));
    expect(played.at(-1).sums[0]).toMatch(/^\d.+=\s?\d/);
  });

  test.concurrent.each(FACES)('over %s, a draw is declined, then agreed', async (face) => {
    const { game, log } = await playWatched({ face }, async (table) => {
      const { gameId, first, second } = table;
      const declined = await first.offerDraw({ gameId, ply: 0 });
      await second.answerDraw({ gameId, offerSeq: declined.seq, accept: false });
      await play(table, OPENING);
      const { seq } = await first.offerDraw({ gameId, ply: OPENING.length });
      const stale = second.answerDraw({ gameId, offerSeq: declined.seq, accept: true });
      expect(await outcomeOf(stale)).toBe('no_such_offer');
      await second.answerDraw({ gameId, offerSeq: seq, accept: true });
    });
    expect(game.result).toMatchObject({ winner: null, reason: 'agreement' });
    expect(ofType(log, 'DrawDeclined')).toHaveLength(1);
  });

  test.concurrent('a third repetition draws, and names its plies', async () => {
    const shuffle = ['a1-a2', 'i11-i10', 'a2-a1', 'i10-i11'];
    const { game } = await playWatched({ variant: 'co-toan' }, (table) =>
      play(table, [...shuffle, ...shuffle]),
    );
    expect(game.result).toEqual({ winner: null, reason: 'repetition', repeatedPlies: [0, 4, 8] });
  });

  test.concurrent('Vietnamese nicknames come back composed, and are in no event', async () => {
    const [host, friend] = ['Nguyễn Thị Hường', 'Đặng Văn Bảy'];
    const { game, log } = await playWatched(
      { host: { nickname: host.normalize('NFD') }, friend: { nickname: friend } },
      async (table) => {
        expect(table.first.session.player.nickname).toBe(host);
        await play(table, OPENING);
        await table.first.resign({ gameId: table.gameId });
      },
    );
    expect(game.players).toMatchObject({ first: { nickname: host }, second: { nickname: friend } });
    expect(JSON.stringify(log)).not.toMatch(/nickname|[^ -~]/);
  });
}
