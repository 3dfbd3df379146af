import {
  acceptDraw,
  clockCredited,
  days,
  drawOffered,
  expireClock,
  gameCreated,
  gameEnded,
  given,
  instant,
  movePlayed,
  offerDraw,
  opened,
  playMove,
  recover,
  resign,
  seconds,
} from './game.fixture.js';

const firstLostOnTime = gameEnded({ winner: 'second', reason: 'timeout' });
const aborted = gameEnded({ winner: null, reason: 'no_first_move' });
const untimed = { timeControl: { kind: 'none' } };

describe('the default clock', () => {
  test('does not run until both sides have moved', () =>
    given(gameCreated(), playMove('11-15', { after: seconds(29) }))
      .when(playMove('23-19', { after: seconds(29) }))
      .then(
        movePlayed({
          clock: { mainMs: seconds(300), periods: 3 },
          deadline: instant(seconds(58 + 390)),
        }),
      ));

  test.each([
    [seconds(10), seconds(290), 3],
    [seconds(300), 0, 3],
    [seconds(330) - 1, 0, 3],
    [seconds(330), 0, 2],
    [seconds(365), 0, 1],
    [seconds(390) - 1, 0, 1],
  ])('a move after %i ms leaves %i ms and %i periods', (after, mainMs, periods) =>
    given(opened())
      .when(playMove('8-11', { after }))
      .then(movePlayed({ spentMs: after, clock: { mainMs, periods } })),
  );

  test.each([0, 1])('a move %i ms after the deadline loses on time', (lateMs) =>
    given(opened())
      .when(playMove('8-11', { after: seconds(390) + lateMs }))
      .thenRefused('game_over', { ...firstLostOnTime, actor: 'system' }),
  );

  test('the last period is refilled by a move inside it', () =>
    given(opened(), playMove('8-11', { after: seconds(389) }))
      .when(playMove('22-17'))
      .then(movePlayed({ deadline: instant(seconds(389 + 30)) })));
});

describe('with no main time', () => {
  const timeControl = { kind: 'byoyomi', mainMs: 0, periods: 1, periodMs: seconds(10) };
  const history = [opened({ timeControl }), playMove('8-11', { after: 9_999 }), playMove('22-17')];

  test('each move has a whole period', () =>
    given(...history)
      .when(playMove('4-8', { after: 9_999 }))
      .then(movePlayed({ clock: { mainMs: 0, periods: 1 } })));

  test('and no more', () =>
    given(...history)
      .when(playMove('4-8', { after: 10_000 }))
      .thenRefused('game_over', firstLostOnTime));
});

describe('a Fischer clock', () => {
  const timeControl = { kind: 'fischer', mainMs: seconds(60), incrementMs: seconds(2) };

  test('adds its increment after each move but the first', () =>
    given(opened({ timeControl }))
      .when(playMove('8-11', { after: seconds(60) - 1 }))
      .then(movePlayed({ clock: { mainMs: 2_001, periods: 0 } })));

  test('does not lend the increment to a late move', () =>
    given(opened({ timeControl }))
      .when(playMove('8-11', { after: seconds(60) }))
      .thenRefused('game_over', firstLostOnTime));
});

describe.each([
  ['quick', seconds(30)],
  ['ranked', seconds(30)],
  ['friend', days(1)],
])('in a %s game a first move has %i ms', (mode, limit) => {
  test.each([
    ['first', [], '11-15'],
    ['second', [playMove('11-15', { after: limit - 1 })], '23-19'],
  ])('or %s aborts it', (_, moves, move) => {
    const game = given(gameCreated({ mode }), moves);
    game.when(playMove(move, { after: limit - 1 })).then(movePlayed());
    game.when(playMove(move, { after: limit })).thenRefused('game_over', aborted);
    game.when(expireClock({ after: limit })).then(aborted);
  });
});

test('an untimed game is closed 7 days after its last move', () => {
  const game = given(opened(untimed), playMove('8-11', { after: days(6) }));
  game.when(playMove('22-17', { after: days(7) - 1 })).then(movePlayed({ clock: null }));
  game.when(expireClock({ after: days(7) })).then(gameEnded({ winner: null, reason: 'abandoned' }));
});

describe('expiry', () => {
  test('is idle 1 ms before the deadline', () =>
    given(opened())
      .when(expireClock({ after: seconds(390) - 1 }))
      .thenNothing());

  test.each([0, 1])('ends the game %i ms after it', (lateMs) =>
    given(opened())
      .when(expireClock({ after: seconds(390) + lateMs }))
      .then(firstLostOnTime),
  );

  test('is idle for an earlier seq', () =>
    given(opened())
      .when(expireClock({ after: seconds(400), seq: 2 }))
      .thenNothing());

  test('waits until every gateway has been heard since the deadline', () => {
    const game = given(opened());
    game.when(expireClock({ after: seconds(391), unheardMs: 1_001 })).thenNothing();
    game.when(expireClock({ after: seconds(391), unheardMs: 1_000 })).then(firstLostOnTime);
  });

  test('waits in the same way for a deadline that a credit has moved', () =>
    given(opened())
      .when(expireClock({ after: seconds(401), down: seconds(10), unheardMs: 1_001 }))
      .then(clockCredited({ deadline: instant(seconds(400)) })));

  test('cannot be forced by the waiting side, for the move may be held up in a gateway', () => {
    const game = given(opened(), offerDraw());
    const late = { by: 'second', after: seconds(390) };
    game.when(playMove('22-18', late)).thenRefused('not_your_turn');
    game.when(acceptDraw({ ...late, offerSeq: 1 })).thenRefused('no_such_offer');
    given(opened())
      .when(offerDraw(late))
      .then(drawOffered({ deadline: instant(seconds(390)) }));
  });

  test.each([resign, offerDraw, acceptDraw])('is not escaped by the late side (%#)', (send) =>
    given(opened(), offerDraw({ by: 'second' }))
      .when(send({ after: seconds(390) }))
      .thenRefused('game_over', firstLostOnTime),
  );
});

describe('an outage', () => {
  const outage = { after: seconds(400), down: seconds(60) };
  const credit = clockCredited({
    side: 'first',
    creditMs: seconds(60),
    deadline: instant(seconds(450)),
  });

  test('is credited before a move is judged', () =>
    given(opened())
      .when(playMove('8-11', outage))
      .then({ ...credit, actor: 'system' }, movePlayed({ spentMs: seconds(340) })));

  test('is credited before expiry is judged', () =>
    given(opened()).when(expireClock(outage)).then(credit));

  test('is credited on recovery', () => given(opened()).when(recover(outage)).then(credit));

  test('does not save a player who is late all the same', () =>
    given(opened())
      .when(expireClock({ ...outage, after: seconds(450) }))
      .then(credit, firstLostOnTime));

  test('is credited only once', () => {
    const game = given(opened(), recover(outage));
    game.when(recover({ after: 1 })).thenNothing();
    game.when(playMove('8-11', { after: 1 })).then(movePlayed({ spentMs: seconds(340) + 1 }));
  });

  test('is not credited to the next turn', () =>
    given(opened(), playMove('8-11', outage))
      .when(playMove('22-17', { after: seconds(5) }))
      .then(movePlayed({ spentMs: seconds(5) })));

  test('never gives back more than the turn has lasted, now or later', () => {
    const datedBack = recover({ after: 500, down: 2_100 });
    given(opened())
      .when(datedBack)
      .then(clockCredited({ creditMs: 500 }));
    given(opened(), datedBack)
      .when(recover({ after: seconds(5) }))
      .thenNothing();
  });

  test('is still owed after a refusal', () => {
    const game = given(opened());
    game.when(playMove('8-15', outage)).thenRefused('illegal_move');
    const { log } = playMove('8-11')(playMove('8-15', outage)(game));
    expect(log.slice(3)).toMatchObject([credit, movePlayed()]);
  });

  test('puts off the abort of a game', () =>
    given(gameCreated())
      .when(expireClock({ after: seconds(45), down: seconds(20) }))
      .then(clockCredited({ deadline: instant(seconds(50)) })));

  test('adds nothing to a game that has ended', () =>
    given(opened(), resign()).when(recover(outage)).thenNothing());
});
