import {
  clockCredited,
  expireClock,
  gameCreated,
  gameEnded,
  given,
  movePlayed,
  opened,
  playMove,
  seconds,
} from './game.fixture.js';
import { verifyEvents } from './index.js';
import { rehashed } from './random-games.fixture.js';

const TIMEOUT = gameEnded({ winner: 'second', reason: 'timeout' });
const timeControl = { kind: 'fischer', mainMs: seconds(10), incrementMs: 0 };

/** Black has 10 s, and its last move was credited 300 ms. */
const lagging = [
  gameCreated({ timeControl }),
  playMove('11-15', { after: 500, roundTripMs: 300 }),
  playMove('23-19'),
];

test.each([
  ['the measured round trip', { after: 2_000, roundTripMs: 300 }, 300],
  ['at most 1 s', { after: 5_000, roundTripMs: 4_000 }, 1_000],
  ['no more than the turn took', { after: 120, roundTripMs: 300 }, 120],
  ['nothing where nothing was measured', { after: 2_000 }, 0],
])('a move is credited %s', (_, timing, lagMs) => {
  const spentMs = timing.after - lagMs;
  return given(opened({ timeControl }))
    .when(playMove('8-11', timing))
    .then(movePlayed({ lagMs, spentMs, clock: { mainMs: seconds(10) - spentMs } }));
});

test('an outage and lag are never credited for the same time', () =>
  given(opened({ timeControl }))
    .when(playMove('8-11', { after: 3_000, down: 2_900, roundTripMs: 300 }))
    .then(clockCredited({ creditMs: 2_900 }), movePlayed({ lagMs: 100, spentMs: 0 })));

test("a side's budget runs out, refills slowly, and is its own", () => {
  const anyMove = (roundTripMs) => (game) =>
    playMove(game.state.position.legalMoves()[0], { after: 2_000, roundTripMs })(game);
  const measured = [...Array(8).fill(1_000), 0, 0, 1_000];
  const { log } = given(
    gameCreated(),
    measured.flatMap((roundTripMs) => [anyMove(roundTripMs), anyMove(150)]),
  );
  const creditsOf = (side) =>
    log.filter(({ data }) => data.side === side).map(({ data }) => data.lagMs);
  expect(creditsOf('first')).toEqual([...Array(6).fill(1_000), 200, 200, 0, 0, 600]);
  expect(creditsOf('second')).toEqual(Array(11).fill(150));
});

describe("a flag waits for as long as the side's last move was credited", () => {
  test.each([0, 300])('a move just inside that time stands, with %i ms measured', (roundTripMs) =>
    given(lagging)
      .when(playMove('8-11', { after: 10_299, roundTripMs }))
      .then(movePlayed({ lagMs: 300, spentMs: 9_999, clock: { mainMs: 1 } })),
  );

  test('a move at its end is late, whatever was measured since', () =>
    given(lagging)
      .when(playMove('8-11', { after: 10_300, roundTripMs: 900 }))
      .thenRefused('game_over', TIMEOUT));

  test('expiry does nothing before its end', () =>
    given(lagging)
      .when(expireClock({ after: 10_299 }))
      .thenNothing());

  test('expiry ends the game at its end', () =>
    given(lagging)
      .when(expireClock({ after: 10_300 }))
      .then(TIMEOUT));
});

test('verification refuses more credit than the rules allow', () => {
  const { log } = given(opened(), playMove('8-11', { after: 5_000, roundTripMs: 1_000 }));
  expect(verifyEvents(log)).toMatchObject({ ok: true });
  const { data } = log[3];
  const clock = { ...data.clock, mainMs: data.clock.mainMs + 1 };
  const forged = log.with(3, { ...log[3], data: { ...data, lagMs: 1_001, spentMs: 3_999, clock } });
  expect(verifyEvents(rehashed(forged))).toMatchObject({ ok: false, seq: 4 });
});
