import { variants } from '@crownhead/rules';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';

export function drawing(arena) {
  test.each(FACES)('over %s, a variant is the same alone as in the list', async (face) => {
    const client = arena.connect({ face });
    const { items } = await client.listVariants();
    expect(items.map(({ startPieces }) => startPieces)).toEqual(
      variants.map((variant) => variant.start(variant.defaultOptions).pieces()),
    );
    expect(await client.getVariant({ variant: 'co-toan' })).toEqual(items.at(-1));
    expect(await outcomeOf(client.getVariant({ variant: 'chess' }))).toBe('unknown_variant');
  });

  test.each(FACES)('over %s, a capture is detailed, and then replayed', async (face) => {
    const { gameId, first, second } = await arena.startGame({ face, variant: 'co-toan' });
    const line = ['c1-c4', 'a11-a10', 'e1-c3', 'c11-c9', 'c3xc9'];
    const games = [await first.getGame({ gameId })];
    for (const [index, move] of line.entries()) {
      await [first, second][index % 2].move({ gameId, ply: index + 1, move });
      games.push(await first.getGame({ gameId }));
    }
    expect(games[0].moveDetails).toEqual([]);
    expect(games[4].moveDetails).toEqual([
      { move: 'c3xc9', path: ['c3', 'c9'], captured: ['c9'], sums: ['5×3=15'] },
    ]);

    const watcher = arena.connect({ face });
    const { items: events } = await watcher.listGameEvents({ gameId });
    expect(await watcher.getGameReplay({ gameId })).toEqual({
      seq: games.at(-1).seq,
      items: games.map(({ ply, lastMove: move, pieces, score }) => ({
        ...{ ply, move, pieces, score },
        spentMs: events.find(({ data }) => data.ply === ply)?.data.spentMs ?? 0,
      })),
    });
    expect(await outcomeOf(watcher.getGameReplay({ gameId: 'none' }))).toBe('game_not_found');
  });

  test('a replay leaves out what was taken back', async () => {
    const client = await arena.guest();
    const game = await client.createBotGame({ variant: 'american', level: 'easy', side: 'first' });
    await client.move({ ...game, ply: 1, move: '11-15' });
    const { seq, pieces } = await client.takeBack({ ...game, ply: 1 });
    expect(await client.getGameReplay(game)).toEqual({
      seq,
      items: [{ ply: 0, move: null, pieces, score: null, spentMs: 0 }],
    });
  });
}
