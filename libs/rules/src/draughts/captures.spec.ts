import { findVariant } from '../index.js';
import { playAll, positionIn } from '../positions.fixture.js';

const movesIn = (id, fen, options) => positionIn(id, fen, options).legalMoves().join(' ');
const kindAfter = (position, move) => {
  const end = move.split('x').at(-1);
  return playAll(position, [move])
    .pieces()
    .find(({ square }) => square === end).kind;
};

describe('a flying king', () => {
  test('slides, and lands on any free square behind what it takes', () => {
    expect(movesIn('russian', 'W:WKa1,e5:Bh6')).toBe('e5-d6 e5-f6 a1-d4 a1-c3 a1-b2');
    expect(movesIn('russian', 'W:WKa1:Bd4,h8')).toBe('a1xg7 a1xf6 a1xe5');
  });

  test('does not jump two pieces that stand together', () =>
    expect(movesIn('russian', 'W:WKa1:Bc3,d4')).toBe('a1-b2'));

  test('must land where it can go on', () => {
    const position = positionIn('russian', 'W:WKa1:Bc3,f4');
    expect(position.legalMoves()).toEqual(['a1xe5xg3', 'a1xe5xh2']);
    for (const move of ['a1xd4', 'a1xh8'])
      expect(position.play(move)).toEqual({
        ok: false,
        code: 'capture_required',
        message: 'a king must land where it can capture again: a1xe5xg3 or a1xe5xh2',
        candidates: ['a1xe5xg3', 'a1xe5xh2'],
      });
    expect(position.play('a1xe5').message).toMatch(/^a capture that can go on must go on/);
    expect(position.play('a1xc3').code).toBe('illegal_move');
  });

  test('makes one move of all its routes along a diagonal', () => {
    const position = positionIn('brazilian', 'W:WKa1:Bb2,g7');
    expect(position.legalMoves()).toEqual(['a1xc3xh8']);
    for (const route of ['a1xd4xh8', 'a1xf6xh8', 'a1xh8'])
      expect(position.play(route).move).toBe('a1xc3xh8');
  });

  test('cannot turn back over a piece that it has taken', () =>
    expect(movesIn('pool', 'W:WK18:B15,22')).toBe('18x4 18x8 18x11 18x25 18x29'));

  test.each([
    ['a1-b4', 'a king moves along a diagonal'],
    ['a1-e5', 'e5 is occupied'],
    ['a1-f6', 'the diagonal is blocked on e5'],
    ['e5-g7', 'with nothing to capture, a man moves one square diagonally'],
    ['e5-d4', 'a man moves only forward'],
  ])('%s is refused: %s', (move, message) =>
    expect(positionIn('russian', 'W:WKa1,e5:Bh6').play(move)).toEqual({
      ok: false,
      code: 'illegal_move',
      message,
    }),
  );
});

test('a Thai king lands just behind each piece, which leaves at once, so it may turn back', () =>
  expect(movesIn('thai', 'W:WK18:B15,22')).toBe('18x25x11 18x11x25'));

test.each([
  ['brazilian', 'Brazilian'],
  ['filipino', 'Filipino'],
])('%s needs the capture of most pieces, whether they are kings or men', (id, adjective) => {
  const position = positionIn(
    id,
    id === 'brazilian' ? 'W:Wa1,h2:Bb2,d4,Kg3' : 'W:Wh1,a2:Bg2,e4,Kb3',
  );
  const [most, lesser] = id === 'brazilian' ? ['a1xc3xe5', 'h2xf4'] : ['h1xf3xd5', 'a2xc4'];
  expect(position.mustCapture()).toEqual([most.slice(0, 2)]);
  expect(position.play(lesser)).toEqual({
    ok: false,
    code: 'capture_required',
    message: `${adjective} rules need the capture of most pieces: ${most}`,
    candidates: [most],
  });
});

test('Russian leaves the choice of capture free', () => {
  const position = positionIn('russian', 'W:Wa1,h2:Bb2,d4,Kg3');
  expect(position.legalMoves()).toEqual(['h2xf4', 'a1xc3xe5']);
  expect(position.mustCapture()).toEqual(['h2', 'a1']);
});

test('Spanish needs most pieces, and then most kings', () => {
  expect(movesIn('spanish', 'W:W1,11:B5,14,K15')).toBe('1x10x19');
  expect(positionIn('spanish', 'W:W1,11:B5,K15').play('1x10')).toMatchObject({
    code: 'capture_required',
    message:
      'Spanish rules need the capture of most kings, among captures of as many pieces: 11x20',
  });
});

describe('a man that meets the far row in mid-capture', () => {
  test('goes on as a king in Russian', () => {
    const position = positionIn('russian', 'W:Wb6:Bc7,f6');
    expect(position.legalMoves()).toEqual(['b6xd8xg5', 'b6xd8xh4']);
    expect(kindAfter(position, 'b6xd8xh4')).toBe('king');
  });

  test.each([
    ['brazilian', 'W:Wb6:Bc7,e7', 'b6xd8xf6'],
    ['pool', 'W:W9:B6,7', '9x2x11'],
    ['international', 'W:W11:B7,8', '11x2x13'],
    ['filipino', 'W:Wg6:Bf7,d7', 'g6xe8xc6'],
  ])('goes on as a man in %s', (id, fen, move) => {
    expect(movesIn(id, fen)).toBe(move);
    expect(kindAfter(positionIn(id, fen), move)).toBe('man');
  });

  test.each([
    ['brazilian', 'W:Wb6:Bc7,f6', 'b6xd8'],
    ['spanish', 'W:W22:B27,28', '22x31'],
    ['thai', 'B:W6,7:B9', '9x2'],
  ])('is crowned where it has to stop in %s', (id, fen, move) => {
    expect(movesIn(id, fen)).toBe(move);
    expect(kindAfter(positionIn(id, fen), move)).toBe('king');
  });
});

test('a man’s ring is one move, which ends where it began', () => {
  const ring = positionIn('international', 'W:W38:B32,33,22,23');
  expect(ring.legalMoves()).toHaveLength(1);
  for (const route of ['38x27x18x29x38', '38x29x18x27x38', '38x38'])
    expect(playAll(ring, [route]).fen()).toBe('B:W38:B');
  for (const prefix of ['38x27', '38x18', '38x29x18', '38x27x18x29'])
    expect(ring.play(prefix).message).toMatch(/^a capture that can go on must go on/);
});

describe('while a capture is compulsory', () => {
  const position = positionIn('american', 'B:W18,32:B15,9');

  test('a move that could otherwise be played needs the capture', () =>
    expect(position.play('9-13').code).toBe('capture_required'));

  test.each(['9-5', '9-18', '15x24', '15x22x29'])('%s is illegal in any case', (move) =>
    expect(position.play(move)).toEqual({
      ok: false,
      code: 'illegal_move',
      message: 'no capture goes that way, and one is compulsory: 15x22',
    }),
  );

  test('a message lists a few captures, and the candidates list all', () => {
    const refusal = positionIn('international', 'W:WK46,50:B41').play('50-45');
    expect(refusal.message).toBe(
      'a capture is compulsory: 46x5 or 46x10 or 46x14 or 46x19 or 4 more',
    );
    expect(refusal.candidates).toHaveLength(8);
  });
});

test('no piece must capture once the game is over', () => {
  const drawn = playAll(
    positionIn('brazilian', 'W:WKc1:BKh8'),
    'c1-d2 h8-g7 d2-e1 g7-f6 e1-f2 f6-e5 f2-g1 e5-c3 g1-f2 c3-d4'.split(' '),
  );
  expect([drawn.outcome.reason, drawn.mustCapture()]).toEqual(['ending_limit', []]);
  expect(positionIn('brazilian', drawn.fen()).mustCapture()).toEqual(['f2']);
});

describe('Filipino’s regional options', () => {
  const filipino = findVariant('filipino');

  test('are both on unless a game says otherwise', () => {
    const both = { menCaptureBackward: true, flyingKings: true };
    expect(filipino.defaultOptions).toEqual(both);
    expect(filipino.settleOptions({ flyingKings: undefined }).options).toEqual(both);
    expect(filipino.settleOptions({ flyingKings: false }).options).toEqual({
      ...both,
      flyingKings: false,
    });
  });

  test('change the moves', () => {
    expect(movesIn('filipino', 'W:We4:Bd3')).toBe('e4xc2');
    expect(movesIn('filipino', 'W:We4:Bd3', { menCaptureBackward: false })).toBe('e4-d5 e4-f5');
    expect(movesIn('filipino', 'W:WKh1:Bb7')).toBe('h1xa8');
    expect(movesIn('filipino', 'W:WKh1:Bb7', { flyingKings: false })).toBe('h1-g2');
  });

  test.each([
    ['filipino', { flyingKings: 'no' }, 'flyingKings is true or false'],
    ['filipino', { pointsToWin: 10 }, 'Filipino Dama has no option "pointsToWin"'],
    ['brazilian', { flyingKings: true }, 'Brazilian draughts has no option "flyingKings"'],
    [
      'co-toan',
      { menCaptureBackward: false },
      'Cờ toán Việt Nam has no option "menCaptureBackward"',
    ],
  ])('%s refuses %j', (id, options, message) =>
    expect(findVariant(id).settleOptions(options)).toEqual({
      ok: false,
      code: 'invalid_options',
      message,
    }),
  );
});
