import { waitUntil } from '@crownhead/launcher';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';

const idsIn = ({ items }) => items.map(({ gameId }) => gameId);

export function lists(arena) {
  let player, playerId, stranger, friendGame, botGame, quickGame;

  beforeAll(async () => {
    const table = await arena.startGame();
    [player, friendGame, stranger] = [table.second, table.gameId, await arena.guest()];
    playerId = player.session.player.id;
    await table.first.move({ gameId: friendGame, ply: 1, move: '11-15' });
    await table.first.resign({ gameId: friendGame });
    botGame = (await player.createBotGame({ variant: 'thai', level: 'easy', side: 'first' }))
      .gameId;

    const pool = { variant: 'spanish', rated: false };
    const [{ id }] = await Promise.all(
      [player, table.first].map((client) => client.createTicket(pool)),
    );
    await waitUntil(
      'a pairing',
      async () => (quickGame = (await player.getTicket({ ticketId: id })).gameId),
    );
  });

  test.each(FACES)('over %s, a player pages through all their games', async (face) => {
    const client = arena.connect({ face, session: player.session });
    const start = await client.listPlayerGames({ playerId, limit: 2 });
    const rest = await client.listPlayerGames({ playerId, limit: 2, cursor: start.nextCursor });
    expect([idsIn(start), idsIn(rest)]).toEqual([[quickGame, botGame], [friendGame]]);
    expect(rest).toMatchObject({
      nextCursor: null,
      items: [
        {
          status: 'finished',
          plies: 1,
          result: { winner: 'second', reason: 'resignation' },
          players: { first: { nickname: 'An' }, second: { nickname: 'Bình' } },
        },
      ],
    });
    expect(idsIn(await client.listPlayerGames({ playerId, variant: 'thai' }))).toEqual([botGame]);
  });

  test('a stranger is shown no friend game and no game against the computer', async () => {
    for (const client of [stranger, arena.connect()]) {
      expect(idsIn(await client.listPlayerGames({ playerId }))).toEqual([quickGame]);
      expect(idsIn(await client.listLiveGames())).not.toContain(botGame);
    }
  });

  test('a game is live until it ends', async () => {
    const live = async () => idsIn(await stranger.listLiveGames({ variant: 'spanish' }));
    expect(await live()).toEqual([quickGame]);
    await player.resign({ gameId: quickGame });
    expect(await live()).toEqual([]);
  });

  test('text that is no id finds nothing, and a strange cursor is refused', async () => {
    expect(idsIn(await stranger.listPlayerGames({ playerId: "'\0" }))).toEqual([]);
    expect(idsIn(await stranger.listLiveGames({ variant: '\0' }))).toEqual([]);
    expect(await outcomeOf(stranger.listLiveGames({ cursor: 'x' }))).toBe('invalid_request');
  });
}
