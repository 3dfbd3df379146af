import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import fc from 'fast-check';
import { DAY, dice, finished, MINUTE } from '../games.fixture.js';
import { conductIn, isQuickLoss } from './conduct.js';
import { evidenceIn, isSuspect } from './detectors.js';
import { career } from './people.fixture.js';
import { stretchesAround } from './stretches.js';
import { RUN_MS } from './thresholds.js';
import { isEven, timingOf } from './timing.js';

const EVEN = { timedMoves: 20, evenMoves: 20, medianMs: 2_000 };
const LETTERS = {
  L: { outcome: 'loss', quick: true },
  W: { outcome: 'win', quick: true },
  l: { outcome: 'loss' },
  w: { outcome: 'win' },
  E: { timing: EVEN },
  u: { timing: { ...EVEN, evenMoves: 6 } },
};

const conduct = (letter, index, fields) => ({
  ...{ playerId: 'an', opponentId: `other-${index}`, gameId: `g${index}`, variant: 'american' },
  ...{ endedAt: index * MINUTE, rated: true, outcome: 'draw', quick: false, timing: null },
  ...LETTERS[letter],
  ...fields,
});

/** A letter a game; a capital is suspect. Gives the places of the games that are evidence. */
const found = (kind, story, fieldsOf = () => ({})) =>
  evidenceIn([...story].map((letter, index) => conduct(letter, index, fieldsOf(index))))
    .filter((evidence) => evidence.kind === kind)
    .map(({ game }) => game.gameId.slice(1))
    .join('');

describe('runs', () => {
  const ofPair = () => ({ opponentId: 'binh' });

  test('boosting is five quick games among seven of one pair, whoever loses them', () => {
    expect(found('boosting', 'LWLW', ofPair)).toBe('');
    expect(found('boosting', 'LWLWL', ofPair)).toBe('01234');
    expect(found('boosting', 'wWWlWwWWw', ofPair)).toBe('12467');
    expect(found('boosting', 'WWlWlwWW', ofPair)).toBe('');
    expect(found('boosting', 'WWWWWWW')).toBe('');
    expect(found('boosting', 'lwlwlwlwlw', ofPair)).toBe('');
  });

  test('sandbagging is five quick losses in a row, in all games or in one variant', () => {
    expect(found('sandbagging', 'wLLLLLw')).toBe('12345');
    expect(['LLLL', 'LLlLLL', 'LLWLLL', 'llllllll'].map((s) => found('sandbagging', s))).toEqual(
      Array(4).fill(''),
    );
    const byTurns = (index) => ({ variant: ['american', 'thai'][index % 2] });
    expect(found('sandbagging', 'LwLwLwLwL', byTurns)).toBe('02468');
    expect(found('sandbagging', 'LLLLL', byTurns)).toBe('01234');
    expect(found('sandbagging', 'LLwLLL', (index) => ({ rated: index !== 2 }))).toBe('01345');
  });

  test('even timing is three even games among four that could be timed', () => {
    expect(found('even_timing', 'EuEwwwE')).toBe('026');
    expect(found('even_timing', 'EuEuE')).toBe('');
  });

  test('a run ends within a week', () => {
    const lasting = (ms) => found('sandbagging', 'LLLLL', (i) => ({ endedAt: (i * ms) / 4 }));
    expect([lasting(RUN_MS), lasting(RUN_MS + 4)]).toEqual(['01234', '']);
  });

  test('judging only around each new game, in any order, finds what judging them all does', () => {
    const anyGame = fc.record({
      letter: fc.constantFrom(...'LLLLLLWWEEEwu'),
      opponentId: fc.constantFrom('binh', 'binh', 'chi'),
      variant: fc.constantFrom('american', 'thai'),
      endedAt: fc.nat(60).map((halves) => (halves * DAY) / 2),
    });
    const namesOf = (all) => all.map(({ signalId, game }) => signalId + game.gameId).sort();
    const isIn = (from, to) => (game) => game.endedAt >= from && game.endedAt <= to;
    let flagged = 0;
    const property = fc.property(
      fc.array(anyGame, { maxLength: 60, size: 'max' }),
      fc.integer({ min: 1, max: 5 }),
      (specs, batch) => {
        const games = specs.map(({ letter, ...fields }, index) => conduct(letter, index, fields));
        let kept = [];
        for (let seen = batch; seen < games.length + batch; seen += batch) {
          const matters = (game) =>
            isSuspect(game) ||
            kept.some((each) => Math.abs(each.game.endedAt - game.endedAt) <= RUN_MS);
          const due = games.slice(seen - batch, seen).filter(matters);
          for (const { from, to } of stretchesAround(due)) {
            const near = games.slice(0, seen).filter(isIn(from - RUN_MS, to + RUN_MS));
            const inside = ({ game }) => isIn(from, to)(game);
            kept = [...kept.filter((each) => !inside(each)), ...evidenceIn(near).filter(inside)];
          }
        }
        flagged += Math.sign(kept.length);
        expect(namesOf(kept)).toEqual(namesOf(evidenceIn(games.toReversed())));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect(flagged).toBeGreaterThan(50);
  });
});

describe('a quick loss', () => {
  function loss(length, data) {
    const life = career(dice(1));
    life.play(0, length, data);
    return life.games[0];
  }

  test.each([
    [{ plies: 12, behind: true }, 'no_moves', true],
    [{ plies: 13, behind: true }, 'resignation', false],
    [{ plies: 13 }, 'resignation', true],
    [{ plies: 19 }, 'timeout', true],
    [{ plies: 19 }, 'no_moves', false],
    [{ plies: 20 }, 'resignation', false],
    [{ plies: 2 }, 'adjudication', false],
  ])('%j by %s: %s', (length, reason, quick) => {
    expect(isQuickLoss(loss(length, { reason }))).toBe(quick);
  });

  test('is never a draw, an abort, an unrated game or one against the computer', () => {
    const players = { first: { id: 'an', computer: null }, second: { id: 'c', computer: 'easy' } };
    const quickOnes = (data) => conductIn(finished('an', 'binh', data)).filter(isSuspect).length;
    expect(quickOnes({})).toBe(2);
    for (const data of [
      { winner: null, reason: 'agreement' },
      { winner: null, reason: 'abandoned' },
      { mode: 'quick' },
      { players },
    ])
      expect(quickOnes(data)).toBe(0);
  });
});

describe('even timing', () => {
  const times = (count, ms) => Array(count).fill(ms);
  const even = (spent, control = DEFAULT_TIME_CONTROL) => isEven(timingOf(control, [9, ...spent]));

  test('needs twelve moves that took some thought, four in five of them near the median', () => {
    expect([even(times(11, 2_000)), even(times(12, 2_000))]).toEqual([false, true]);
    expect([even(times(30, 999)), even(times(30, 1_000))]).toEqual([false, true]);
    expect(even([...times(12, 2_000), ...times(3, 2_301)])).toBe(true);
    expect(even([...times(12, 2_000), ...times(4, 2_301)])).toBe(false);
    expect(even([...times(12, 2_000), ...times(4, 2_300)])).toBe(true);
  });

  test('leaves out instant moves, and those made short of time', () => {
    expect(even([...times(12, 2_000), ...times(20, 50)])).toBe(true);
    expect(even([290_000, ...times(30, 28_000)])).toBe(false);
    const fischer = { kind: 'fischer', mainMs: 60_000, incrementMs: 2_000 };
    expect(even([55_000, ...times(30, 2_000)], fischer)).toBe(false);
    expect(even(times(30, 2_000), fischer)).toBe(true);
    expect(even(times(30, 28_000), { kind: 'none' })).toBe(true);
  });
});
