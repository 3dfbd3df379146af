import { randomUUID } from 'node:crypto';
import { idOf } from '../accounts/accounts.fixture.js';
import { FACES } from '../support/arena.js';
import { follow, outcomeOf, play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { readTopic } from '../support/topics.js';
import { until } from './audit.fixture.js';

export function rulings(arena) {
  const reason = 'collusion';

  async function endAndVoid(face) {
    const table = await arena.startGame();
    const { gameId, first } = table;
    const operator = arena.operator(face);
    const watcher = follow(arena.connect({ face }), gameId);
    await play(table, OPENING.slice(0, 2));
    expect(await outcomeOf(operator.voidGame({ gameId, reason, note: 'Too soon' }))).toBe(
      'game_in_play',
    );

    const ending = { gameId, outcome: 'second', reason: 'abuse', note: 'Lời riêng one' };
    const once = { idempotencyKey: randomUUID() };
    const ended = await operator.endGame(ending, once);
    expect(ended).toMatchObject({ status: 'finished', players: { first: { nickname: 'An' } } });
    expect(ended.result).toEqual({ winner: 'second', reason: 'adjudication' });
    expect(await operator.endGame(ending, once)).toEqual(ended);
    const others = [
      operator.endGame({ ...ending, outcome: 'first' }, once),
      operator.endGame(ending),
      first.move({ gameId, ply: 3, move: OPENING[2] }),
    ];
    expect(await Promise.all(others.map(outcomeOf))).toEqual([
      'idempotency_key_reused',
      'game_over',
      'game_over',
    ]);

    const voids = await Promise.all(
      ['Lời riêng two', undefined].map((note) => operator.voidGame({ gameId, reason, note })),
    );
    const seq = ended.seq + 1;
    const voided = { status: 'voided', seq, result: ended.result };
    expect([...voids, await first.getGame({ gameId })]).toMatchObject([voided, voided, voided]);
    const log = await verifiedLog(first, gameId);
    expect(log.slice(-2)).toMatchObject([
      { type: 'GameEnded', actor: 'operator', data: { correctionReason: 'abuse' } },
      { type: 'GameVoided', actor: 'operator', data: { reason } },
    ]);
    expect(await watcher.upToSeq(seq)).toEqual(log);

    const { items } = await first.listPlayerGames({ playerId: idOf(first) });
    expect(items.map(({ status, result }) => [status, result])).toEqual([['voided', ended.result]]);
    const signed = 'SELECT seq FROM game.signatures WHERE game_id = $1 ORDER BY seq';
    expect(await arena.query(signed, [gameId])).toEqual([{ seq: seq - 1 }, { seq }]);
    const notes = await operator.listNotes({ subject: gameId });
    expect(notes.items.map(({ text }) => text).sort()).toEqual(['Lời riêng one', 'Lời riêng two']);
    return gameId;
  }

  test.concurrent('an admin ends a game and voids it, over each face, once', async () => {
    const gameIds = await Promise.all(FACES.map(endAndVoid));
    const isOf = (gameId) => (record) => (record.gameId ?? record.subject) === gameId;
    const [events, lifecycle, actions] = await Promise.all(
      ['game.events', 'game.lifecycle', 'admin.events'].map((topic) =>
        until(
          `the voids on ${topic}`,
          () => readTopic(arena, topic),
          (records) =>
            gameIds.every((id) =>
              records.filter(isOf(id)).some(({ type }) => type === 'GameVoided'),
            ),
        ),
      ),
    );
    expect(JSON.stringify([events, lifecycle, actions])).not.toContain('Lời riêng');
    for (const gameId of gameIds) {
      const find = (records, type) =>
        records.filter(isOf(gameId)).find((each) => each.type === type);
      expect(find(lifecycle, 'GameFinished').data).not.toHaveProperty('correctionReason');
      expect(find(lifecycle, 'GameVoided').data).toMatchObject({ mode: 'friend', reason });
      expect(['GameEnded', 'GameVoided'].map((type) => find(actions, type))).toMatchObject([
        { actor: 'operator', detail: 'abuse' },
        { actor: 'operator', detail: reason },
      ]);
    }
  });

  test.concurrent('nobody rules on their own game, and an abort has nothing to void', async () => {
    const { gameId, first } = await arena.startGame();
    const operator = arena.operator();
    const ending = { gameId, outcome: 'first', reason };
    expect(await outcomeOf(first.endGame(ending))).toBe('forbidden');
    await operator.grantRole({ playerId: idOf(first), role: 'admin' });
    await first.refreshTokens({ refreshToken: first.session.refreshToken });
    expect(await outcomeOf(first.endGame(ending))).toBe('own_game');
    expect(await outcomeOf(operator.endGame({ ...ending, note: '\0' }))).toBe('invalid_request');

    expect(await operator.endGame({ ...ending, outcome: 'abort' })).toMatchObject({
      status: 'aborted',
      abortReason: 'stopped',
      result: null,
    });
    const voids = [first, operator].map((admin) => outcomeOf(admin.voidGame({ gameId, reason })));
    expect(await Promise.all(voids)).toEqual(['own_game', 'no_result']);
    await operator.revokeRole({ playerId: idOf(first), role: 'admin' });
  });

  test.concurrent(
    'the clock, the computer and a live view take an event after the end',
    async () => {
      const [player, operator] = [await arena.guest(), arena.operator()];
      const game = await player.createBotGame({
        variant: 'american',
        level: 'easy',
        side: 'first',
      });
      const views = player.view(game.gameId);
      await views.next();
      await operator.endGame({ ...game, outcome: 'draw', reason });
      await operator.voidGame({ ...game, reason });
      for await (const { status } of views) if (status === 'voided') break;

      const [standings] = await until(
        'the clock and the computer to let go',
        () =>
          arena.query(
            `SELECT standing, EXISTS (SELECT FROM clock.deadlines WHERE game_id = id) AS timed
           FROM bot.games JOIN clock.ended_games ON game_id = id WHERE id = $1`,
            [game.gameId],
          ),
        ([row]) => row?.standing === 'ended',
      );
      expect(standings).toEqual({ standing: 'ended', timed: false });
      expect(JSON.stringify(await readTopic(arena, 'dead.letters'))).not.toContain(game.gameId);
    },
  );
}
