import {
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
} from './game.fixture.js';

const fresh = { mainMs: seconds(300), periods: 3, periodMs: seconds(30), phase: 'main' };

test('before both have moved no clock runs, and the deadline is the abort’s', () =>
  expect(given(gameCreated()).viewed({ after: seconds(10) }).clock).toEqual({
    first: fresh,
    second: fresh,
    running: null,
    deadline: instant(seconds(30)),
    serverTime: instant(seconds(10)),
  }));

test.each([
  [seconds(10), { ...fresh, mainMs: seconds(290) }],
  [seconds(300), { ...fresh, mainMs: 0, phase: 'byoyomi' }],
  [seconds(387), { mainMs: 0, periods: 1, periodMs: seconds(3), phase: 'byoyomi' }],
  [seconds(500), { mainMs: 0, periods: 0, periodMs: 0, phase: 'byoyomi' }],
])('%i ms into a turn, only the mover’s clock has run', (after, first) =>
  expect(given(opened()).viewed({ after }).clock).toEqual({
    first,
    second: fresh,
    running: 'first',
    deadline: instant(seconds(390)),
    serverTime: instant(after),
  }),
);

test('a reader whose clock is behind the turn’s start sees no extra time', () =>
  expect(given(opened()).viewed({ after: -500 }).clock.first).toEqual(fresh));

test('an outage shows the same before and after its credit is an event', () => {
  const outage = { after: seconds(50), down: seconds(40) };
  const { clock } = given(opened()).viewed(outage);
  expect(clock).toMatchObject({ first: { mainMs: seconds(290) }, deadline: instant(seconds(430)) });
  expect(given(opened(), recover(outage)).viewed().clock).toEqual(clock);
});

test('the end stops the clocks, and leaves no move or offer', () =>
  expect(
    given(opened(), offerDraw(), resign({ after: seconds(10) })).viewed({
      after: seconds(100),
      down: seconds(5),
    }),
  ).toMatchObject({
    status: 'finished',
    legalMoves: [],
    drawOffer: null,
    clock: { first: { mainMs: seconds(290) }, running: null, deadline: null },
  }));

test('an aborted game has a reason, and no result', () =>
  expect(given(gameCreated(), expireClock({ after: seconds(30) })).viewed()).toMatchObject({
    status: 'aborted',
    result: null,
    abortReason: 'no_first_move',
  }));

test('a view holds the last move and the standing offer, and no clock if there is none', () =>
  expect(
    given(opened({ timeControl: { kind: 'none' } }), offerDraw(), playMove('8-11')).viewed(),
  ).toMatchObject({
    seq: 5,
    ply: 3,
    turn: 'second',
    lastMove: '8-11',
    drawOffer: { by: 'first', seq: 4 },
    players: { first: { colour: 'black' }, second: { colour: 'white' } },
    clock: null,
  }));
