import {
  acceptDraw,
  gameCreated,
  gameEnded,
  given,
  instant,
  movePlayed,
  offerDraw,
  opened,
  playMove,
  resign,
  seconds,
} from './game.fixture.js';

describe('creating a game', () => {
  test('pins the version of the rules, and fills in the options', () =>
    expect(given(gameCreated({ variant: 'co-toan' })).log).toMatchObject([
      {
        seq: 1,
        type: 'GameCreated',
        data: { options: { pointsToWin: 15 }, rulesVersion: 1, deadline: instant(seconds(30)) },
      },
    ]));

  test.each([
    [{ variant: 'chess' }, 'No variant is named chess'],
    [{ options: { pointsToWin: 15 } }, 'has no option "pointsToWin"'],
  ])('with %j fails', (setup, message) => expect(() => given(gameCreated(setup))).toThrow(message));
});

describe('a move', () => {
  test('is recorded as it is written, whatever spelling was sent', () =>
    given(gameCreated())
      .when(playMove('C3:d4'))
      .then(movePlayed({ ply: 1, side: 'first', move: '11-15' })));

  test('lists what it took', () =>
    given(gameCreated(), playMove('11-15'), playMove('22-18'))
      .when(playMove('15x22'))
      .then(movePlayed({ captured: ['18'] })));
});

describe('a refusal changes nothing', () => {
  const everyCommand = Object.entries({
    'a move': (options) => playMove('8-11', options),
    'a resignation': resign,
    'an offer': offerDraw,
    'an answer': acceptDraw,
  });

  test.each(everyCommand)('not_a_player: %s from a stranger, even past the deadline', (_, send) =>
    given(opened())
      .when(send({ by: 'stranger', after: seconds(400) }))
      .thenRefused('not_a_player'),
  );

  test.each(everyCommand)('game_over: %s after the end', (_, send) =>
    given(opened(), resign()).when(send({})).thenRefused('game_over'),
  );

  test('not_your_turn', () =>
    given(opened())
      .when(playMove('22-18', { by: 'second' }))
      .thenRefused('not_your_turn'));

  test.each([2, 4])('wrong_ply: %i where 3 is due', (ply) =>
    given(opened()).when(playMove('8-11', { ply })).thenRefused('wrong_ply'),
  );

  test.each(['8-15', 'resign', ''])('illegal_move: %j', (move) =>
    given(opened()).when(playMove(move)).thenRefused('illegal_move'),
  );

  test.each([
    ['capture_required', '11-15 22-18', '9-13', ['15x22']],
    ['ambiguous_move', '11-15 23-19 7-11 19-16 12x19 27-23 15-18', '23x7', ['23x14x7', '23x16x7']],
  ])('%s, with the candidates', (code, moves, move, candidates) => {
    const game = given(
      gameCreated(),
      moves.split(' ').map((text) => playMove(text)),
    );
    game.when(playMove(move)).thenRefused(code);
    expect(playMove(move)(game).decision.refusal.candidates).toEqual(candidates);
  });
});

test.each([
  ['first', 'second'],
  ['second', 'first'],
])('%s may resign, on turn or not', (by, winner) =>
  given(opened())
    .when(resign({ by }))
    .then(gameEnded({ winner, reason: 'resignation' })),
);
