import { waitUntil } from '@crownhead/launcher';
import { idOf } from '../accounts/accounts.fixture.js';
import { FACES } from '../support/arena.js';
import { play } from '../support/games.js';
import { OPENING } from '../support/lines.js';

export function following(arena) {
  test.concurrent('search and statistics follow a real game to its void', async () => {
    const operator = arena.operator();
    const table = await arena.startGame();
    const { gameId, first, second } = table;
    const playerId = idOf(first);
    async function expectFound(status) {
      const search = async () => (await operator.searchGames({ playerId, status })).items;
      await waitUntil(`the game to be ${status}`, async () => (await search()).length > 0);
      expect(await search()).toMatchObject((await first.listPlayerGames({ playerId })).items);
    }
    const winsOf = async (filters) =>
      (await operator.getPlayerRecord({ playerId, ...filters })).total.wins;

    await play(table, OPENING);
    await expectFound('playing');
    for (const face of FACES) {
      const { games, players, byMode, byVariant } = await arena.operator(face).getOverview();
      const sum = (counts) => counts.reduce((total, each) => total + each.games, 0);
      expect([sum(byMode), sum(byVariant)]).toEqual([games, games]);
      expect(byMode.find(({ mode }) => mode === 'friend').games).toBeGreaterThan(0);
      expect(players).toBeGreaterThanOrEqual(2);
    }
    expect(await winsOf()).toBe(0);

    await second.resign({ gameId });
    await expectFound('finished');
    expect(await winsOf()).toBe(1);
    const recent = await operator.getActivity();
    expect(recent.periods).toHaveLength(30);
    expect(recent.total.newPlayers).toBeGreaterThanOrEqual(2);

    await operator.voidGame({ gameId, reason: 'mistake' });
    await expectFound('voided');
    expect([await winsOf(), await winsOf({ includeVoided: true })]).toEqual([0, 1]);
  });

  test.concurrent.each([
    ['getResults', { timeZone: 'Mars/Olympus' }, 'invalid_request', /^timeZone: .*IANA/],
    ['getWaits', { timeZone: 'UTC+7' }, 'invalid_request', /^timeZone: /],
    ['getEndings', { variant: 'chess' }, 'unknown_variant', /american/],
    ['getRatingDistribution', { variant: 'a\0' }, 'unknown_variant', /american/],
    ['getLengths', { from: '2011-02-30' }, 'invalid_request', /^from: .*2030-01-31/],
    ['getLengths', { to: '0001-01-01' }, 'invalid_request', /^to: .*1970/],
    ['getTimeUse', { from: '2012-01-02', to: '2012-01-01' }, 'invalid_request', /^from: .*after/],
    ['getActivity', { from: '2000-01-01', to: '2011-01-01' }, 'invalid_request', /1,100 days/],
    ['searchGames', { result: 'win' }, 'invalid_request', /needs playerId/],
    ['searchGames', { opponentId: 'someone' }, 'invalid_request', /needs playerId/],
    ['searchGames', { cursor: '99999999999999999.g' }, 'invalid_request', /^cursor: /],
  ])('%s refuses %j, and says why', (name, input, code, message) =>
    expect(arena.operator()[name](input)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    }),
  );
}
