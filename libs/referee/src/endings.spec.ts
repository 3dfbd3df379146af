import {
  acceptDraw,
  declineDraw,
  drawDeclined,
  drawOffered,
  expireClock,
  gameCreated,
  gameEnded,
  given,
  movePlayed,
  offerDraw,
  opened,
  playMove,
  resign,
  seconds,
} from './game.fixture.js';

const agreed = gameEnded({ winner: null, reason: 'agreement' });

describe('a draw offer', () => {
  const offered = [...opened(), offerDraw({ by: 'first' })];
  const offerSeq = 4;

  test.each(['first', 'second'])('may come from %s, on turn or not', (by) =>
    given(opened())
      .when(offerDraw({ by }))
      .then(drawOffered({ side: by })),
  );

  test('names the ply that it saw', () =>
    given(opened())
      .when(offerDraw({ ply: 1 }))
      .thenRefused('wrong_ply'));

  test('stands through the offerer’s own move', () =>
    given(offered, playMove('8-11')).when(acceptDraw({ offerSeq })).then(agreed));

  test('lapses when the opponent moves', () =>
    given(offered, playMove('8-11'), playMove('22-17'))
      .when(acceptDraw({ by: 'second', offerSeq }))
      .thenRefused('no_such_offer'));

  test('lapses when it is declined', () => {
    const decline = declineDraw({ by: 'second' });
    given(offered)
      .when(decline)
      .then(drawDeclined({ side: 'second', offerSeq }));
    given(offered, decline)
      .when(acceptDraw({ by: 'second', offerSeq }))
      .thenRefused('no_such_offer');
  });

  test('is accepted by a crossing offer', () =>
    given(offered)
      .when(offerDraw({ by: 'second' }))
      .then(agreed));

  test.each([acceptDraw, declineDraw])('is not the offerer’s to answer (%#)', (answer) =>
    given(offered)
      .when(answer({ by: 'first' }))
      .thenRefused('no_such_offer'),
  );

  test('is not made again while it stands', () =>
    given(offered, playMove('8-11'))
      .when(offerDraw({ by: 'first' }))
      .thenRefused('already_offered'));

  test('once declined, is not made again until a move is played', () => {
    const declined = [...offered, declineDraw({ by: 'second' })];
    given(declined)
      .when(offerDraw({ by: 'first' }))
      .thenRefused('already_offered');
    given(declined, playMove('8-11'))
      .when(offerDraw({ by: 'first' }))
      .then(drawOffered());
  });

  test('is not accepted by the answer to an earlier one', () =>
    given(offered, declineDraw({ by: 'second' }), playMove('8-11'), offerDraw({ by: 'first' }))
      .when(acceptDraw({ by: 'second', offerSeq }))
      .thenRefused('no_such_offer'));
});

describe('one move before a third repetition, with an offer standing', () => {
  const shuffle = ['a1-a2', 'a11-a10', 'a2-a1', 'a10-a11'];
  const brink = given(
    gameCreated({ variant: 'co-toan' }),
    [...shuffle, ...shuffle.slice(0, -1)].map((move) => playMove(move)),
    offerDraw({ by: 'first' }),
  );

  test('the move ends the game, and the ending names its plies', () =>
    brink
      .when(playMove('a10-a11'))
      .then(
        movePlayed(),
        gameEnded({ winner: null, reason: 'repetition', repeatedPlies: [0, 4, 8] }),
      ));

  const by = 'second';
  const endings = [
    ['the move', playMove('a10-a11', { by, ply: 8 }), null, 'repetition'],
    ['an acceptance', acceptDraw({ by, offerSeq: 9 }), null, 'agreement'],
    ['a crossing offer', offerDraw({ by, ply: 7 }), null, 'agreement'],
    ['the mover’s resignation', resign({ by }), 'first', 'resignation'],
    ['the other’s resignation', resign({ by: 'first' }), 'second', 'resignation'],
    ['expiry', expireClock({ after: seconds(390), seq: 9 }), 'first', 'timeout'],
    ['a late move', playMove('a10-a11', { by, ply: 8, after: seconds(390) }), 'first', 'timeout'],
  ];

  describe.each(endings)('%s', (_, sooner, winner, reason) => {
    test.each(endings.map(([name, later]) => [name, later]))(
      'and then %s end it once',
      (_, later) => {
        const { log } = later(sooner(brink));
        expect(log.filter(({ type }) => type === 'GameEnded')).toEqual([log.at(-1)]);
        expect(log.at(-1).data).toMatchObject({ winner, reason });
      },
    );
  });
});
