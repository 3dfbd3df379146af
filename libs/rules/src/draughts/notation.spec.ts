import { findVariant } from '../index.js';
import { positionIn } from '../positions.fixture.js';

const lettersOf = ({ column, row }) => `${'abcdefghij'[column]}${row + 1}`;

describe.each([
  ['american', 21, 'black', 'B:W21-32:B1-12', 'g1 e1 h2 b8', '11-15'],
  ['brazilian', 26, 'white', 'W:W21-32:B1-12', 'b8 d8 a7 g1', 'c3-d4'],
  ['russian', 25, 'white', 'W:W21-32:B1-12', 'b8 d8 a7 g1', 'c3-d4'],
  ['pool', 23, 'black', 'B:W21-32:B1-12', 'g1 e1 h2 b8', '11-15'],
  ['spanish', 24, 'white', 'W:W1-12:B21-32', 'h1 f1 g2 a8', '10-14'],
  ['international', 20, 'white', 'W:W31-50:B1-20', 'b10 d10 j10 i1', '32-28'],
  ['thai', 31, 'black', 'B:W1-8:B25-32', 'b8 d8 a7 g1', '26-22'],
  ['filipino', null, 'white', 'W:W21-32:B1-12', 'a8 c8 b7 h1', 'd3-e4'],
])('%s', (id, pdnGameType, firstColour, startFen, places, move) => {
  const variant = findVariant(id);
  const { squares, nearSide } = variant.board;
  const start = variant.start(variant.defaultOptions);

  test(`is PDN game type ${pdnGameType}, and ${firstColour} moves first from ${startFen}`, () => {
    expect([variant.pdnGameType, variant.colours.first, start.turn]).toEqual([
      pdnGameType,
      firstColour,
      'first',
    ]);
    expect(start.fen()).toBe(positionIn(id, startFen).fen());
    expect(start.fen()[0]).toBe(startFen[0]);
  });

  test(`has squares 1, 2, 5 and the last on ${places}, seen by the first side`, () => {
    expect(nearSide).toBe('first');
    expect([0, 1, 4, -1].map((place) => lettersOf(squares.at(place))).join(' ')).toBe(places);
    const rowOf = ({ square }) => squares.find(({ name }) => name === square).row;
    expect(
      Math.max(
        ...start
          .pieces()
          .filter(({ side }) => side === 'first')
          .map(rowOf),
      ),
    ).toBeLessThan(4);
  });

  test('reads every square by number and by letters', () => {
    const namesOf = (spell) =>
      squares.map(
        (square, place) => positionIn(id, `W:WK${spell(square, place)}:B`).pieces()[0].square,
      );
    const names = squares.map(({ name }) => name);
    expect(namesOf((_, place) => place + 1)).toEqual(names);
    expect(namesOf(lettersOf)).toEqual(names);
  });

  test(`writes ${move} for each of its spellings`, () => {
    const ends = move.split('-').map((name) => squares.findIndex((square) => square.name === name));
    const numbers = ends.map((place) => place + 1);
    const letters = ends.map((place) => lettersOf(squares[place]));
    const spellings = [
      ...['-', 'x', 'X', '×', ':', ' ', ' - '].flatMap((sign) => [
        numbers.join(sign),
        letters.join(sign),
      ]),
      letters.join(''),
      letters.join('').toUpperCase(),
    ];
    expect(spellings.filter((text) => start.play(text).move !== move)).toEqual([]);
  });
});

test('Spanish 1 touches only 5', () =>
  expect(positionIn('spanish', 'W:W1:B32').legalMoves()).toEqual(['1-5']));

test.each([
  ['international', 'B:W50:B1', '01-06', '1-6'],
  ['international', 'B:W50:B1', 'b10a9', '1-6'],
  ['russian', 'W:Wa1:Bb2,d4', 'a1c3e5', 'a1xc3xe5'],
  ['russian', 'W:Wa1:Bb2,d4', 'a1:e5', 'a1xc3xe5'],
])('%s from %s reads %s as %s', (id, fen, text, move) =>
  expect(positionIn(id, fen).play(text).move).toBe(move),
);

describe('a route with landings left out', () => {
  // From 48 there are two ways to 28, and one way on from there to 19 and then 10.
  const position = positionIn('international', 'W:W48:B42,32,43,33,23,14');

  test('is read where it fits one move', () =>
    expect(position.play('48x39x10')).toMatchObject({
      move: '48x39x28x19x10',
      captured: ['14', '23', '33', '43'],
    }));

  test.each([
    ['48x10', 'ends'],
    ['48x28x10', 'squares'],
  ])('%s is refused with the candidates', (text, shared) => {
    const candidates = expect.arrayContaining(['48x37x28x19x10', '48x39x28x19x10']);
    const message = expect.stringContaining(`more than one capture has those ${shared}`);
    expect(position.play(text)).toEqual({ ok: false, code: 'ambiguous_move', message, candidates });
  });

  test('must keep their order, and both ends', () => {
    expect(position.play('48x28x39x10').code).toBe('illegal_move');
    expect(position.play('48x39x19').code).toBe('capture_required');
  });
});

test('a whole route means itself, though a longer capture has its ends', () => {
  const position = positionIn('russian', 'W:Wf4:Bg3,g5,g7,e7');
  expect(position.play('f4xh2').captured).toEqual(['g3']);
  expect(position.play('f4xf8xh2').move).toBe('f4xh6xf8xd6xh2');
});

describe('FEN', () => {
  test.each([
    ['russian', 'W:Wa1,Kc3:Bh8,kb6.', 'W:WK22,29:B4,K9'],
    ['russian', 'W:B1-4:W29 - 32', 'W:W29,30,31,32:B1,2,3,4'],
    ['international', 'B:W K 46, 31:B05:H3:F20', 'B:W31,K46:B5'],
    ['international', '?:W29,13:B22,4', 'W:W13,29:B4,22'],
    ['international', 'W:W:B1', 'W:W:B1'],
    ['american', 'W::.', 'W:W:B'],
    ['american', 'W:W21:', 'W:W21:B'],
  ])('%s reads %j as %s', (id, fen, written) => expect(positionIn(id, fen).fen()).toBe(written));

  test.each([
    ['russian', 'W:Wb8:Bh6', 'a white man on b8 would be a king: write Kb8'],
    ['russian', 'W:W1:B12', 'a white man on 1 would be a king: write K1'],
    ['filipino', 'W:Wa1:Ba8', '"A1" is not a square or a range of squares'],
    ['international', 'W:W51:B1', '"51" is not a square or a range of squares'],
    ['thai', 'B:W1-9:B32', 'white has 9 pieces, and the most is 8'],
    ['american', 'W:21,22:', 'no list of black pieces starts with B'],
  ])('%s refuses %j', (id, fen, message) =>
    expect(findVariant(id).fromFen(fen, {})).toEqual({ ok: false, code: 'invalid_fen', message }),
  );
});
