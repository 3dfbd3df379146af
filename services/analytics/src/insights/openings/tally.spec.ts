import { OPENING_DEPTH } from '@crownhead/contracts';
import { variants } from '@crownhead/rules';
import { after, dice, finished, randomLine, startOf, transposition } from '../games.fixture.js';
import { OpeningTally, stepsOf } from './tally.js';

const played = (line, data) => finished('an', 'binh', { line, ...data });
const keysOf = (game) => [...stepsOf(game).keys()];
const movesOf = (game) => [...stepsOf(game).values()];

describe.each(variants.map(({ id }) => id))('%s', (variant) => {
  test('a game counts to the depth, and a short one also where it ended', () => {
    const line = randomLine(dice(1), startOf(variant), OPENING_DEPTH + 1);
    const movesTo = (plies) => movesOf(played(line.slice(0, plies), { variant }));
    expect(movesTo(OPENING_DEPTH + 1)).toEqual(line.slice(0, OPENING_DEPTH));
    expect(movesTo(OPENING_DEPTH)).toEqual(line.slice(0, OPENING_DEPTH));
    expect(movesTo(OPENING_DEPTH - 1)).toEqual([...line.slice(0, OPENING_DEPTH - 1), '']);
  });

  test('transpositions part and meet again', () => {
    const [one, other] = transposition(startOf(variant)).map((line) =>
      keysOf(played(line, { variant })),
    );
    expect(one.map((key, ply) => key === other[ply])).toEqual([true, false, false, true]);
  });
});

test('each set of rules has positions of its own, however its options are written', () => {
  const startKey = (variant, options = {}) => keysOf(played([], { variant, options }))[0];
  const keys = [
    ...variants.map(({ id }) => startKey(id)),
    ...[10, 20, null].map((pointsToWin) => startKey('co-toan', { pointsToWin })),
    startKey('filipino', { flyingKings: false }),
    startKey('filipino', { menCaptureBackward: false }),
  ];
  expect(new Set(keys).size).toBe(keys.length);
  expect(startKey('filipino', { flyingKings: true, menCaptureBackward: true })).toBe(
    startKey('filipino'),
  );
});

test('a game counts once in a position that it repeats, under its first move there', () => {
  const line = ['a1-a2', 'a11-a10', 'a2-a1', 'a10-a11', 'b1-b2'];
  expect(after(startOf('co-toan'), line.slice(0, 4)).fen()).toBe(startOf('co-toan').fen());
  expect(movesOf(played(line, { variant: 'co-toan' }))).toEqual([...line.slice(0, 4), '']);
});

test('an abort counts nowhere, and a game that the rules cannot follow only as far as they can', () => {
  for (const reason of ['no_first_move', 'abandoned', 'stopped'])
    expect(movesOf(played(['11-15'], { winner: null, reason }))).toEqual([]);
  expect(movesOf(played(['11-15', '1-32', '8-11']))).toEqual(['11-15']);
  expect(movesOf(played(['11-15'], { variant: 'retired' }))).toEqual([]);
});

test('results add up by side and by kind of game, and a void moves its game aside', () => {
  const players = { first: { id: 'an', computer: null }, second: { id: 'c', computer: 'easy' } };
  const cheated = played(['11-15']);
  const tally = new OpeningTally();
  for (const game of [
    cheated,
    played(['11-15']),
    played(['11-15'], { winner: 'second' }),
    played(['11-15'], { winner: null, reason: 'agreement' }),
    played(['11-15'], { mode: 'friend' }),
    played(['11-15'], { mode: 'quick', players }),
  ])
    tally.finish(game);
  tally.void(cheated);

  const plain = { computer: false, voided: false, draws: 0, secondWins: 0 };
  expect(tally.counts().filter(({ move }) => move === '11-15')).toMatchObject([
    { ...plain, mode: 'ranked', firstWins: 1, draws: 1, secondWins: 1 },
    { ...plain, mode: 'friend', firstWins: 1 },
    { ...plain, mode: 'quick', computer: true, firstWins: 1 },
    { ...plain, mode: 'ranked', voided: true, firstWins: 1 },
  ]);
});
