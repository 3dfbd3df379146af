import { idOf } from '../accounts/accounts.fixture.js';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { openRawSocket } from '../support/raw-socket.js';
import { readAll, until } from './audit.fixture.js';

export function incidents(arena) {
  const listAll = (gameId, face = 'REST', limit = 100) =>
    readAll(arena.operator(face).listGameIncidents, { gameId, limit });

  const listWith = (gameId, isIt) =>
    until(
      `an incident of ${gameId}`,
      () => listAll(gameId),
      (all) => all.some(isIt),
    );

  const rowsOf = (gameId) =>
    arena.query('SELECT * FROM game.incidents WHERE game_id = $1 ORDER BY at', [gameId]);

  test.concurrent('old incidents are not shown, and are deleted', async () => {
    const { gameId } = await arena.startGame();
    await arena.query(
      `INSERT INTO game.incidents
       SELECT $1, at, 'first', 'late', 'game_over', days, 1, at, false
       FROM unnest('{89,91}'::int[]) days, LATERAL (SELECT now() - days * interval '1 day') t (at)`,
      [gameId],
    );
    expect(await listAll(gameId)).toMatchObject([{ ply: 89 }]);
    const left = await until(
      'the pruning',
      () => rowsOf(gameId),
      (rows) => rows.length < 2,
    );
    expect(left).toMatchObject([{ ply: 89 }]);
  });

  test.concurrent("the record has the seated players' doings, and none of their text", async () => {
    const { gameId, first, second } = await arena.startGame();
    const stranger = await openRawSocket(arena, (await arena.guest()).session.token);
    await stranger.ask({ type: 'subscribe', id: 1, gameId });
    for (const ply of [1, 'one'])
      await stranger.ask({ type: 'move', id: 2, gameId, ply, move: '11-15' });
    await outcomeOf(first.answerDraw({ gameId, offerSeq: 1, accept: true }));

    const seated = await openRawSocket(arena, first.session.token);
    await seated.ask({ type: 'subscribe', id: 1, gameId });
    await listWith(gameId, ({ kind }) => kind === 'connected');
    await seated.ask({ type: 'move', id: 2, gameId, ply: 'secret', move: 'secret' });
    await listWith(gameId, ({ code }) => code === 'invalid_request');
    await outcomeOf(second.move({ gameId, ply: 1, move: 'secret' }));
    await listWith(gameId, ({ side }) => side === 'second');
    await first.move({ gameId, ply: 1, move: '11-15' });
    seated.socket.close();

    const all = await listWith(gameId, ({ kind }) => kind === 'disconnected');
    // A change of owner says "connected" again, and a command that is sent twice is refused twice.
    const seen = new Set(all.map(({ side, kind, code, ply }) => `${side} ${kind} ${code} ${ply}`));
    expect([...seen]).toEqual([
      'first connected null null',
      'first against_rules invalid_request null',
      'second against_rules not_your_turn 1',
      'first disconnected null null',
    ]);
    for (const face of FACES) expect(await listAll(gameId, face, 3)).toEqual(all);
    expect(JSON.stringify(await rowsOf(gameId))).not.toMatch(
      new RegExp(`secret|127\\.0\\.0|${idOf(first)}`),
    );
    const misled = arena.operator().listGameIncidents({ gameId, cursor: 'x' });
    expect(await outcomeOf(misled)).toBe('invalid_request');
  });

  test.concurrent(
    "a flood keeps its newest refusals, and takes none of the opponent's",
    async () => {
      const { gameId, first, second } = await arena.startGame();
      await outcomeOf(second.move({ gameId, ply: 1, move: '23-19' }));
      const { send } = await openRawSocket(arena, first.session.token);
      for (const last of [100, 200, 300]) {
        for (let ply = last - 89; ply <= last; ply++)
          send({ type: 'move', id: ply, gameId, ply, move: '11-15' });
        await listWith(gameId, ({ ply }) => ply === last);
      }
      // The limit is for each kind, and a slow machine may add moves that went unanswered.
      const ofSide = (all, wanted) =>
        all.filter(({ side, kind }) => side === wanted && kind === 'against_rules');
      const all = await until(
        'the trimming',
        () => listAll(gameId),
        (all) => ofSide(all, 'first').length <= 100,
      );
      expect(ofSide(all, 'first')).toHaveLength(100);
      expect(all).toContainEqual(expect.objectContaining({ ply: 300, code: 'wrong_ply' }));
      expect(ofSide(all, 'second')[0]).toMatchObject({ code: 'not_your_turn' });
    },
  );
}
