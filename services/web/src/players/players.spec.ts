import { readLiveGames } from './live-games.js';
import { fromSideOf } from './own-side.js';
import { ratingLine } from './rating-line.js';
import { readUpTo } from './read-up-to.js';

const upTo = (length) => Array.from({ length }, (_, index) => index);

function pageOf(list, { cursor = '0', limit }) {
  expect(limit).toBeGreaterThan(0);
  expect(limit).toBeLessThanOrEqual(100);
  const end = Number(cursor) + limit;
  return {
    items: list.slice(Number(cursor), end),
    nextCursor: end < list.length ? `${end}` : null,
  };
}

test.each([
  [0, 30, 0, false],
  [30, 30, 30, false],
  [31, 30, 30, true],
  [250, 300, 250, false],
  [400, 230, 230, true],
])('of %i items, reading up to %i gives %i', async (length, most, read, hasMore) =>
  expect(await readUpTo(most, async (page) => pageOf(upTo(length), page))).toEqual({
    items: upTo(read),
    hasMore,
  }),
);

describe('live games', () => {
  /** Each letter is a game, the newest first. */
  async function shown({ listed, ended = '', featured = '', most = 30 }) {
    const summaries = [...listed].map((gameId) => ({ gameId }));
    const client = {
      listLiveGames: async (page) => pageOf(summaries, page),
      getGame: async ({ gameId: id }) => ({
        id,
        status: ended.includes(id) ? 'finished' : 'playing',
      }),
    };
    const live = await readLiveGames(client, { most, featuredIds: [...featured] });
    return [live.featured.map(({ id }) => id), live.others.map(({ gameId }) => gameId)].map((ids) =>
      ids.join(''),
    );
  }

  test('the newest six get boards', async () =>
    expect(await shown({ listed: 'abcdefgh' })).toEqual(['abcdef', 'gh']));

  test('a game keeps its board when newer ones push it off the list', async () =>
    expect(await shown({ listed: 'xyzabcdef', featured: 'abcdef', most: 4 })).toEqual([
      'abcdef',
      'xyz',
    ]));

  test('a game that ends gives its board to the newest', async () =>
    expect(await shown({ listed: 'xyacdef', featured: 'abcdef', ended: 'b' })).toEqual([
      'acdefx',
      'y',
    ]));

  test('a game that ends just after it is listed is not shown', async () =>
    expect(await shown({ listed: 'ab', featured: 'a', ended: 'a' })).toEqual(['b', '']));
});

test.each([
  ['finished', 'first', 'won', 'lost'],
  ['finished', 'second', 'lost', 'won'],
  ['finished', null, 'drawn', 'drawn'],
  ['voided', 'first', 'voided', 'voided'],
  ['aborted', undefined, 'aborted', 'aborted'],
  ['playing', undefined, 'playing', 'playing'],
])('a %s game with the winner %s is %s for one and %s for the other', (status, winner, ...both) => {
  const [first, second] = [{ id: 'an' }, { id: 'binh' }];
  const game = {
    status,
    players: { first, second },
    result: winner === undefined ? null : { winner },
  };
  expect([fromSideOf('an', game), fromSideOf('binh', game)]).toEqual([
    { own: first, opponent: second, outcome: both[0] },
    { own: second, opponent: first, outcome: both[1] },
  ]);
});

test('a rating’s line runs from before its oldest change to after its newest', () =>
  expect(
    ratingLine([
      { before: 1231, after: 1212 },
      { before: 1216, after: 1231 },
      { before: 1200, after: 1216 },
    ]),
  ).toEqual({
    points: [1200, 1216, 1231, 1212],
    first: 1200,
    last: 1212,
    highest: 1231,
    lowest: 1200,
  }));
