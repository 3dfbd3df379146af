import { waitUntil } from '@crownhead/launcher';
import { findVariant, variants } from '@crownhead/rules';
import { FACES } from '../support/arena.js';
import { expectVerified, movesIn, ofType, outcomeOf, verifiedLog } from '../support/games.js';

export function computer(arena) {
  async function start({ face, nickname, ...terms } = {}) {
    const client = await arena.guest({ face, nickname });
    const wanted = { variant: 'american', level: 'easy', side: 'first', ...terms };
    const { gameId } = await client.createBotGame(wanted);
    async function until(what, isThere) {
      let game;
      await waitUntil(what, async () => isThere((game = await client.getGame({ gameId }))));
      return game;
    }
    return {
      client,
      gameId,
      until,
      untilPly: (ply) => until(`ply ${ply}`, (game) => game.ply === ply),
    };
  }

  test.concurrent.each(variants.map(({ id }, index) => [id, index % 2 ? 'second' : 'first']))(
    'finishes a game of %s against a person who plays %s',
    async (variant, side) => {
      const { client, gameId } = await start({ variant, side, face: 'WebSocket' });
      let position;
      for await (const { type, data } of client.watch(gameId)) {
        if (type === 'GameEnded') break;
        if (type === 'GameCreated') position = findVariant(variant).start(data.options);
        else position = position.play(data.move).position;
        if (position.outcome || position.turn !== side) continue;
        const moves = position.legalMoves();
        const move = moves[(position.ply * 7) % moves.length];
        await client.move({ gameId, ply: position.ply + 1, move });
      }

      const log = await verifiedLog(client, gameId);
      const game = await client.getGame({ gameId });
      expect(game).toMatchObject({ status: 'finished', clock: null, result: position.outcome });
      expect(game.players[side === 'first' ? 'second' : 'first']).toMatchObject({
        bot: true,
        nickname: 'Computer (easy)',
      });
      const pdn = await client.getGamePdn({ gameId });
      expect(pdn.split(/\s+/).filter((word) => movesIn(log).includes(word))).toEqual(movesIn(log));
    },
    120_000,
  );

  test.concurrent.each(['normal', 'hard'])('%s opens the game, and replies', async (level) => {
    const { client, gameId, untilPly } = await start({ level, side: 'second' });
    const { legalMoves } = await untilPly(1);
    await client.move({ gameId, ply: 2, move: legalMoves[0] });
    expect((await untilPly(3)).players.first.level).toBe(level);
  });

  test.concurrent.each(FACES)(
    'over %s, a take-back is an event, and play goes on',
    async (face) => {
      const { client, gameId, untilPly } = await start({ face });
      await client.move({ gameId, ply: 1, move: '11-15' });
      await untilPly(2);
      const before = await verifiedLog(client, gameId);
      await client.takeBack({ gameId, ply: 1 });
      await client.move({ gameId, ply: 1, move: '9-13' });
      await untilPly(2);

      const log = await verifiedLog(client, gameId);
      expect(log.slice(0, before.length)).toEqual(before);
      expect(log.slice(before.length)).toMatchObject([
        { type: 'MovesTakenBack', data: { toPly: 0 } },
        { data: { ply: 1, move: '9-13' } },
        { actor: 'computer-easy', data: { ply: 2 } },
      ]);
    },
  );

  test.concurrent('a reply to a move that was taken back is never played', async () => {
    const { client, gameId, untilPly } = await start({ level: 'hard' });
    await client.move({ gameId, ply: 1, move: '11-15' });
    await client.takeBack({ gameId, ply: 1 });
    const { seq } = await client.move({ gameId, ply: 1, move: '9-13' });
    await untilPly(2);
    expect((await verifiedLog(client, gameId)).at(-1).commandId).toBe(`computer.${seq}`);
  });

  test.concurrent('declines a draw in the opening, and still moves', async () => {
    const { client, gameId, until, untilPly } = await start();
    await client.offerDraw({ gameId, ply: 0 });
    await until('an answer', ({ drawOffer }) => !drawOffer);
    await client.move({ gameId, ply: 1, move: '11-15' });
    await untilPly(2);
    expect(ofType(await verifiedLog(client, gameId), 'DrawDeclined')).toHaveLength(1);
  });

  test.concurrent("plays by Filipino's regional options, and shows who must capture", async () => {
    const options = { menCaptureBackward: false, flyingKings: false };
    const { client, gameId } = await start({ variant: 'filipino', options });
    expect(await client.getGame({ gameId })).toMatchObject({ options, mustCapture: [] });

    const table = await arena.startGame();
    await table.first.move({ gameId: table.gameId, ply: 1, move: '11-15' });
    const game = await table.second.move({ gameId: table.gameId, ply: 2, move: '22-18' });
    expect(game.mustCapture).toEqual(['15']);
    expect(await outcomeOf(table.first.takeBack({ gameId: game.id, ply: 1 }))).toBe('no_take_back');
  });

  test.concurrent('a repeated request gets the same game, and a bad one none', async () => {
    const client = await arena.guest();
    const terms = { variant: 'thai', level: 'easy' };
    const create = (changes) =>
      client.createBotGame({ ...terms, ...changes }, { idempotencyKey: 'k' });
    const [one, other] = await Promise.all([create(), create()]);
    expect(other).toEqual(one);
    const changes = [
      { level: 'hard' },
      { level: 'godlike' },
      { variant: 'chess' },
      { options: { flyingKings: false } },
    ];
    expect(await Promise.all(changes.map((change) => outcomeOf(create(change))))).toEqual([
      'idempotency_key_reused',
      'invalid_request',
      'unknown_variant',
      'invalid_options',
    ]);
  });

  test.concurrent('the PDN is a file, in which a nickname stays text', async () => {
    const { client, gameId } = await start({ nickname: 'Bình "] 1. 9-13 \\' });
    await client.resign({ gameId });
    const response = await fetch(`${arena.system.url}/v1/games/${gameId}/pdn`);
    expect(response.headers.get('content-type')).toBe('application/x-draughts-pdn; charset=utf-8');
    expect((await response.text()).split('\n')).toEqual(
      expect.arrayContaining([
        String.raw`[Black "Bình \"] 1. 9-13 \\"]`,
        '[White "Computer (easy)"]',
        '[Result "0-1"]',
        '[Termination "resignation"]',
      ]),
    );
    expect(await outcomeOf(client.getGamePdn({ gameId: 'g0-0000000000000000' }))).toBe(
      'game_not_found',
    );
  });

  test('after kill -9 in the middle of a search, it picks up its games', async () => {
    const [thinking, waiting] = await Promise.all([start({ level: 'hard' }), start()]);
    const { seq } = await thinking.client.move({ gameId: thinking.gameId, ply: 1, move: '11-15' });
    const stored = () =>
      arena.query('SELECT FROM bot.games WHERE id = $1 AND seq >= $2', [thinking.gameId, seq]);
    await waitUntil('the bot to read the move', async () => (await stored()).length > 0);
    await arena.system.kill('bot');

    await waiting.client.move({ gameId: waiting.gameId, ply: 1, move: '11-15' });
    for (const { client, gameId, untilPly } of [thinking, waiting]) {
      await untilPly(2);
      expect(expectVerified(await verifiedLog(client, gameId)).seq).toBe(3);
    }
  });
}
