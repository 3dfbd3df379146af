import { waitUntil } from '@crownhead/launcher';
import { emptyQueue, idOf, newPool, newsOf, pairUp } from '../matchmaking/queue.fixture.js';
import { signIn } from '../support/sign-in.js';
import { playOpening, tableOf } from './projections.fixture.js';

export function corrections(arena) {
  beforeAll(() => emptyQueue(arena));

  async function ratedGame(variant) {
    const both = await Promise.all([signIn(arena), signIn(arena)]);
    const table = tableOf(await pairUp(...both, { variant, rated: true }), both);
    await playOpening(table, 2);
    await table.second.resign({ gameId: table.gameId });
    await newsOf(table.first, 2);
    return table;
  }
  const placeOf = async (client, variant) => (await client.getLeaderboard({ variant })).own;

  test.concurrent('a void reaches ratings, leaderboards, pairing and news', async () => {
    const { gameId, variant, first, second } = await ratedGame('filipino');
    expect(await placeOf(first, variant)).toMatchObject({ rating: 1216 });
    await arena.operator().voidGame({ gameId, reason: 'cheating' });

    const change = { type: 'RatingChanged', gameId, variant, cause: 'void', after: 1200 };
    expect((await newsOf(first, 3)).at(-1)).toMatchObject({ ...change, before: 1216 });
    expect((await newsOf(second, 3)).at(-1)).toMatchObject({ ...change, before: 1184 });
    expect(await placeOf(first, variant)).toBeNull();
    const copy = 'SELECT rating FROM matchmaking.ratings WHERE player_id = $1';
    expect(await arena.query(copy, [idOf(first)])).toEqual([{ rating: 1200 }]);
  });

  test.concurrent("a ban ends a player's ticket, link and offer, and their place", async () => {
    const { gameId, variant, first: cheat, second: other } = await ratedGame('spanish');
    const [playerId, operator] = [idOf(cheat), arena.operator()];
    await cheat.offerRematch({ gameId });
    const { code } = await cheat.createInvite({ variant });
    const { id } = await cheat.createTicket({ variant: 'brazilian', rated: true });
    async function isListed() {
      const { items } = await other.getLeaderboard({ variant, limit: 100 });
      return items.some(({ player }) => player.id === playerId);
    }

    await operator.banPlayer({ playerId, reason: 'cheating' });
    await waitUntil(
      'the link to close',
      async () => (await other.getInvite({ code })).status !== 'open',
    );
    expect(await other.getRematch({ gameId })).toEqual({ status: 'none' });
    const ticket = await arena.query('SELECT status FROM matchmaking.tickets WHERE id = $1', [id]);
    expect(ticket).toEqual([{ status: 'cancelled' }]);
    await waitUntil('the ban to reach the leaderboard', async () => !(await isListed()));
    await operator.unbanPlayer({ playerId, reason: 'mistake' });
    await waitUntil('the unban to reach the leaderboard', isListed);
  });

  test.concurrent("an admin's abort is held against nobody", async () => {
    const both = await Promise.all([arena.guest(), arena.guest()]);
    const { id: gameId } = await pairUp(...both, newPool());
    await arena.operator().endGame({ gameId, outcome: 'abort', reason: 'platform_fault' });
    const count = async (rows) => (await arena.query(`SELECT FROM ${rows}`, [gameId])).length;
    await waitUntil('the end', () => count('matchmaking.started_games WHERE id = $1 AND ended'));
    expect(await count('matchmaking.aborts WHERE game_id = $1')).toBe(0);
  });
}
