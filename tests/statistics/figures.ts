import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { operations } from '@crownhead/contracts';
import { projectFile, waitUntil } from '@crownhead/launcher';
import { FACES } from '../support/arena.js';
import { HISTORY, plantHistory } from './history.fixture.js';
import { expected, expectedRatings } from './oracle.fixture.js';
import { openWarehouse } from './warehouse.fixture.js';

const EVERYTHING = 'format=parquet&includeComputer=true&includeVoided=true';
const PAST = `${EVERYTHING}&to=2012-04-30`;

const FILTERS = [
  { ...HISTORY, timeZone: 'Asia/Kathmandu', period: 'week' },
  { ...HISTORY, period: 'month', includeComputer: true, includeVoided: true },
  { from: '2011-10-10', to: '2012-02-25', timeZone: 'America/Sao_Paulo', includeVoided: true },
  { from: '2011-11-13', to: '2012-02-29', variant: 'american', timeZone: 'America/Havana' },
  { ...HISTORY, mode: 'quick', includeComputer: true, period: 'week' },
  { from: '2011-10-20', to: '2012-01-10', mode: 'computer', period: 'month' },
  { from: '2011-08-01', to: '2011-08-31' },
];
const ZONES = ['UTC', 'Asia/Kathmandu', 'Pacific/Chatham', 'America/Havana', 'Pacific/Apia'];

const OF_GAMES = [
  ...['getActivity', 'getComputerShare', 'getResults', 'getResultsByRating', 'getEndings'],
  ...['getLengths', 'getTimeUse', 'getPlayerRecord', 'getHeadToHead'],
];

/** The filters that an operation takes. */
const inputFor = (name, filters) =>
  Object.fromEntries(
    Object.entries(filters).filter(([field]) => field in operations[name].input.shape),
  );

const WAIT_BANDS = [0, 1, 2, 5, 10, 15, 20, 30, 60, 120, 300].map((seconds) => seconds * 1_000);

/** No export holds waits, so these are counted from the topic's records. */
function expectedWaits(records, { from, to, timeZone = 'UTC', variant, mode }) {
  const calendar = new Intl.DateTimeFormat('sv', { timeZone });
  const wanted = records.filter((record) => {
    const date = calendar.format(new Date(record.at));
    const queue = record.rated ? 'ranked' : 'quick';
    const inQueue = queue === (mode ?? queue) && record.variant === (variant ?? record.variant);
    return date >= from && date <= to && inQueue;
  });
  function spread(holds) {
    const waits = wanted.filter(holds).map(({ waitedMs }) => waitedMs);
    waits.sort((one, other) => one - other);
    const count = waits.length;
    const at = (share) =>
      count ? Math.floor(waits[Math.ceil(count * share) - 1] / 100) * 100 : null;
    const buckets = WAIT_BANDS.map((start, index) => {
      const below = WAIT_BANDS[index + 1] ?? null;
      const within = waits.filter((wait) => wait >= start && wait < (below ?? Infinity));
      return { from: start, below, count: within.length };
    });
    const mean = count ? waits.reduce((sum, wait) => sum + wait) / count : null;
    return { count, mean, median: at(0.5), p90: at(0.9), buckets };
  }
  return {
    paired: spread(({ opponent }) => opponent?.computer === null),
    standIn: spread(({ opponent }) => opponent?.computer),
    cancelled: spread(({ type }) => type === 'TicketCancelled'),
    expired: spread(({ type }) => type === 'TicketExpired'),
  };
}

export function figures(arena) {
  let history, warehouse, names;

  beforeAll(async () => {
    [history, warehouse] = await Promise.all([plantHistory(arena), openWarehouse(arena)]);
    await warehouse.download('games', `/v1/exports/games?${PAST}`);
    await warehouse.download('moves', `/v1/exports/moves?${PAST}`);
    const people = await warehouse.rows(`
      SELECT firstId, firstNickname FROM games WHERE firstComputer IS NULL
      UNION SELECT secondId, secondNickname FROM games WHERE secondComputer IS NULL`);
    names = Object.fromEntries(people.map(Object.values));
  });

  async function expectAsDuckDb(client, name, filters) {
    const input = inputFor(name, filters);
    const [answer, computed] = await Promise.all([
      client[name](input),
      expected(warehouse, name, input, names),
    ]);
    expect({ [name]: answer }).toEqual({ [name]: computed });
    return answer;
  }

  test.concurrent('the export holds every kind of game that was planted', async () => {
    const kinds = await warehouse.rows(`
      SELECT count(*) AS games, count(DISTINCT status) AS statuses, count(DISTINCT mode) AS modes,
        count(DISTINCT variant) AS variants, bool_or(plies > 60) AS long,
        bool_or(mode = 'quick' AND firstComputer IS NOT NULL) AS standIns,
        bool_or(status = 'voided' AND firstRatingBefore IS NOT NULL) AS ratedVoids
      FROM games WHERE gameId LIKE '%-History%'`);
    const ended = history.games.filter((records) => records.length > 1);
    const counts = { games: ended.length, statuses: 3, modes: 4, variants: 9 };
    expect(kinds).toEqual([{ ...counts, long: true, standIns: true, ratedVoids: true }]);
    expect(names[history.people[0]]).toBe('Đặng Ánh');
  });

  test.concurrent.each(FILTERS.map((filters, index) => [FACES[index % FACES.length], filters]))(
    'over %s, each equals what DuckDB computes, for %j',
    async (face, filters) => {
      const client = arena.operator(face);
      const [playerId, friend] = history.people;
      const opponentId = filters.includeComputer ? 'computer-normal' : friend;
      for (const name of OF_GAMES)
        await expectAsDuckDb(client, name, { ...filters, playerId, opponentId, bandWidth: 20 });
      const queues = inputFor('getWaits', filters);
      expect(await client.getWaits(queues)).toEqual(expectedWaits(history.waits, queues));
    },
  );

  test.concurrent.each(ZONES)('each game falls on its own day in %s', async (timeZone) => {
    const { total } = await expectAsDuckDb(arena.operator(), 'getActivity', {
      ...HISTORY,
      timeZone,
    });
    expect(total.games).toBeGreaterThan(200);
  });

  test.concurrent('ratings are distributed as the exported games add up', async () => {
    const inputs = [{}, { variant: 'american', minGames: 3, bandWidth: 25 }, { minGames: 2 }];
    let answers, computed;
    // These are of all dates, and a game that another test left may end, or be rated, meanwhile.
    const agree = async () => {
      await warehouse.download('rated', `/v1/exports/games?${EVERYTHING}&mode=ranked`);
      const ask = (input, index) => arena.operator(FACES[index]).getRatingDistribution(input);
      answers = await Promise.all(inputs.map(ask));
      computed = await Promise.all(
        inputs.map((input) => expectedRatings(warehouse, 'rated', input)),
      );
      return isDeepStrictEqual(
        JSON.parse(JSON.stringify(answers)),
        JSON.parse(JSON.stringify(computed)),
      );
    };
    await waitUntil('the ratings to agree', agree, 30_000).catch(() => undefined);
    expect(answers).toEqual(computed);
    expect(answers[1].count).toBeGreaterThan(5);
  });

  test.concurrent("the manual's DuckDB example runs, and gives the API's figures", async () => {
    const manual = readFileSync(projectFile('docs/analytics.md'), 'utf8');
    const [, path] = /"\$url(\/v1\/exports\/games[^"]+)"/.exec(manual);
    const [, query] = /^```sql\n(.*?)^```/ms.exec(manual);
    const own = await openWarehouse(arena);
    await own.download('games', path);
    const months = (await own.rows(query)).filter(({ month }) => /^201[12]/.test(month));

    const filters = { ...HISTORY, period: 'month', timeZone: 'Asia/Ho_Chi_Minh' };
    const { periods } = await arena.operator().getActivity(filters);
    expect(months).toEqual(
      periods.map(({ from, games, activePlayers }) => ({
        month: from.slice(0, 7),
        games,
        activePlayers,
      })),
    );
  });
}
