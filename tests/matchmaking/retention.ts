import { outcomeOf } from '../support/games.js';
import { finishedGame, idOf, newPool, newsOf, queueUp, untilNoRows } from './queue.fixture.js';

/** Each table's column of time, its column of the player, and the days for which it is kept. */
const KEPT = {
  news: ['at', 'player_id', 7],
  aborts: ['at', 'player_id', 1],
  tickets: ['created_at', 'player_id', 30],
  invites: ['expires_at', 'host_id', 30],
  computer_games: ['created_at', 'player_id', 30],
  rematches: ['expires_at', 'offered_by', 30],
};

export function retention(arena) {
  /** A player with one row in each table, which is this many hours past its time to be kept. */
  async function playerWithRows(hoursPast) {
    const { game, first: player } = await finishedGame(arena);
    await newsOf(player, 1);
    await player.offerRematch(game);
    await (await queueUp(player, newPool())).cancel();
    await player.createBotGame({ variant: 'american', level: 'easy', side: 'first' });
    const id = idOf(player);
    await arena.query('INSERT INTO matchmaking.aborts VALUES ($1, $2, now())', [game.gameId, id]);
    for (const [table, [time, owner, days]] of Object.entries(KEPT))
      await arena.query(
        `UPDATE matchmaking.${table} SET ${time} = now() - $2 * interval '1 hour' WHERE ${owner} = $1`,
        [id, days * 24 + hoursPast],
      );
    return player;
  }

  const rows = Object.entries({ ...KEPT, ticket_requests: [undefined, 'player_id'] })
    .map(([table, [, owner]]) => `SELECT FROM matchmaking.${table} WHERE ${owner} = $1`)
    .join(' UNION ALL ');

  // The pruning comes round while the tests before this one in the same block run.
  let rematched, accepted, recent, old;
  beforeAll(async () => {
    rematched = await finishedGame(arena);
    const { game, first, second } = rematched;
    await first.offerRematch(game);
    accepted = await second.offerRematch(game);
    await arena.query("UPDATE matchmaking.rematches SET expires_at = 'epoch' WHERE game_id = $1", [
      game.gameId,
    ]);
    recent = await playerWithRows(-2);
    old = await playerWithRows(2);
  });

  test('old rows are pruned, and neither a rematch nor a seq is ever made again', async () => {
    await untilNoRows(arena, 'the pruning', rows, [idOf(old)]);
    expect(await arena.query(rows, [idOf(recent)])).toHaveLength(7);
    expect(await rematched.first.offerRematch(rematched.game)).toEqual(accepted);
    expect(await old.listNews({})).toEqual({ items: [], hasMore: false, lastSeq: 1 });
    const { code } = await old.createInvite({ variant: 'american' });
    await recent.acceptInvite({ code });
    expect((await old.listNews({})).items).toMatchObject([{ seq: 2, code }]);
    expect(await outcomeOf(old.createTicket(newPool()))).toBe('accepted');
  });
}
