import { findVariant } from '@crownhead/rules';
import fc from 'fast-check';
import {
  acceptDraw,
  AGAINST_COMPUTER,
  days,
  endGame,
  expireClock,
  gameCreated,
  given,
  instant,
  offerDraw,
  opened,
  playMove,
  recover,
  resign,
  seconds,
  takeBack,
  voidGame,
} from '../game.fixture.js';
import { gamesOf } from '../random-games.fixture.js';
import { Chronicle } from './chronicle.js';

function told({ log: [created, ...later] }) {
  const chronicle = new Chronicle(created);
  const entries = [chronicle.entry()];
  for (const event of later) {
    chronicle.add(event);
    entries.push(chronicle.entry());
  }
  return { entries, ending: chronicle.ending };
}

test('a move shows its time spent, its lag and all the outage credit of its turn', () => {
  const { entries } = told(
    given(
      opened(),
      recover({ after: seconds(20), down: seconds(8) }),
      playMove('8-11', { after: seconds(5), down: seconds(2), roundTripMs: 250 }),
    ),
  );
  expect(entries.slice(3)).toMatchObject([
    { by: 'system', outageMs: 8_000, spentMs: null, timeLeftMs: { first: seconds(378) } },
    { by: 'system', outageMs: 2_000, description: 'Black was given back 2 s for an outage.' },
    {
      ...{ by: 'first', spentMs: 14_750, lagMs: 250, outageMs: 10_000, running: 'second' },
      clocks: { first: { mainMs: 285_250, periods: 3 }, second: { mainMs: 300_000 } },
      deadline: instant(seconds(25 + 390)),
    },
  ]);
});

test('the time left counts a period in progress as what remains of it', () =>
  expect(
    told(given(opened(), offerDraw({ after: seconds(340) }))).entries.at(-1).timeLeftMs,
  ).toEqual({ first: seconds(50), second: seconds(390) }));

test('a loss on time shows its arithmetic', () => {
  const { ending, entries } = told(
    given(
      opened(),
      playMove('8-11', { after: seconds(340) + 400, roundTripMs: 400 }),
      playMove('22-17', { after: 600 }),
      expireClock({ after: seconds(72), down: seconds(10) }),
    ),
  );
  expect(ending.clock).toEqual({
    ...{ side: 'first', ply: 5, turnStartedAt: instant(341_000) },
    had: { mainMs: 0, periods: 2, periodMs: 30_000, phase: 'byoyomi' },
    ...{ allowanceMs: 60_000, outageMs: 10_000, deadline: instant(411_000) },
    ...{ graceMs: 400, flagFellAt: instant(411_400) },
  });
  expect(ending.explanation).toBe(
    'Black lost on time. Black had 60 s (0 s of main time and 2 periods of 30 s) for ply 5, ' +
      `from ${instant(341_000)}. With 10 s of outage credit and 0.4 s of grace for lag, ` +
      `the flag fell at ${instant(411_400)}.`,
  );
  expect(entries.at(-1).timeLeftMs.first).toBe(0);
});

test.each([
  [[opened(), resign()], 'White won: Black resigned.'],
  [[opened(), offerDraw(), acceptDraw({ by: 'second' })], 'agreed to a draw'],
  [
    [gameCreated(), expireClock({ after: days(1) })],
    'Black made no first move. Black had 30 s for',
  ],
  [[opened(AGAINST_COMPUTER), expireClock({ after: days(7) })], 'Black abandoned it'],
  [[opened(), endGame('second')], 'An admin ended the game as a win for White (abuse).'],
  [[opened(), endGame('abort')], 'with no result'],
  [[opened(), resign(), voidGame()], 'resigned. An admin has since voided the result (cheating).'],
])('an ending is put into words (%#)', (steps, words) =>
  expect(told(given(...steps)).ending.explanation).toContain(words),
);

test('rulings name their admin', () => {
  const { ending, entries } = told(given(opened(), endGame('draw'), voidGame({ by: 'other' })));
  expect(ending).toMatchObject({
    ruling: { seq: 4, actor: 'admin', reason: 'abuse' },
    voiding: { seq: 5, actor: 'other', reason: 'cheating' },
  });
  expect(entries.at(-1).by).toBe('admin');
});

test('a repetition names the events of its plies, past any that were taken back', () => {
  const shuffle = ['a1-a2', 'a11-a10', 'a2-a1', 'a10-a11'].map((move) => playMove(move));
  const start = gameCreated({ ...AGAINST_COMPUTER, variant: 'co-toan' });
  const { ending } = told(given(start, shuffle, takeBack(1), shuffle, shuffle));
  expect(ending.repetition).toMatchObject({ plies: [0, 4, 8], seqs: [1, 10, 14] });
  expect(ending.explanation).toContain('after plies 0, 4, 8');
});

/** The first seeded random game of a variant that ends for this reason. */
function gameEndingBy(id, reason) {
  const variant = findVariant(id);
  for (let seed = 1; ;) {
    const plies = [];
    let position = variant.start(variant.defaultOptions);
    while (!position.outcome) {
      const moves = position.legalMoves();
      plies.push(position.play(moves[(seed = (seed * 48_271) % 2_147_483_647) % moves.length]));
      position = plies.at(-1).position;
    }
    if (position.outcome.reason !== reason) continue;
    const steps = plies.map(({ move }) => playMove(move));
    return { plies, ...told(given(gameCreated({ variant: id }), steps)) };
  }
}

test('a draw by quiet plies names the last ply that made progress', () => {
  const { plies, ending } = gameEndingBy('american', 'quiet_plies');
  const fromPly = plies.length - 80;
  expect(ending.counter).toEqual({ rule: 'quiet_plies', fromPly, plies: 80 });
  const leftAfter = (ply) => plies[ply - 1].position.drawCounter().pliesLeft;
  expect([leftAfter(fromPly), leftAfter(fromPly + 1)]).toEqual([80, 79]);
  expect(ending.explanation).toContain(`80 plies after ply ${fromPly}`);
});

test('a draw by an ending limit names the ply at which its count began', () => {
  const { plies, ending } = gameEndingBy('brazilian', 'ending_limit');
  const { rule, fromPly, plies: counted } = ending.counter;
  const counterAfter = (ply) => plies[ply - 1].position.drawCounter();
  expect(fromPly + counted).toBe(plies.length);
  expect(counterAfter(fromPly)).toEqual({ rule: 'ending_limit', pliesLeft: counted });
  expect(counterAfter(fromPly - 1)).not.toEqual({ rule, pliesLeft: counted + 1 });
});

test.each([
  ['american', 'no_moves', 'had no move left'],
  ['co-toan', 'zero_captured', 'won by taking the 0'],
  ['co-toan', 'points', /won on points, with \d+\./],
])('in %s, %s is put into words', (id, reason, words) =>
  expect(gameEndingBy(id, reason).ending.explanation).toMatch(words),
);

test("in any game, a move's three parts add up to its turn, and no flag falls after the end", () =>
  fc.assert(
    fc.property(gamesOf(findVariant('american')), (game) => {
      const { entries, ending } = told(game);
      let turnStartedAt = Date.parse(entries[0].at);
      for (const { at, spentMs, lagMs, outageMs } of entries.filter(({ move }) => move)) {
        expect(outageMs).toBeGreaterThanOrEqual(0);
        expect((turnStartedAt += spentMs + lagMs + outageMs)).toBe(Date.parse(at));
      }
      if (!ending.clock) return;
      expect(Date.parse(ending.clock.turnStartedAt)).toBe(turnStartedAt);
      expect(ending.clock.flagFellAt <= ending.at).toBe(true);
    }),
    { seed: 1, numRuns: 20 },
  ));
