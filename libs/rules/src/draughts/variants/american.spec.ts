import { american, drawnAmerican, fromFen, playAll } from '../../positions.fixture.js';

const start = american.start({});
const at = (fen) => fromFen(american, fen);

describe('the opening', () => {
  test('Black moves first, in the position and in its FEN', () => {
    expect(american.colours[start.turn]).toBe('black');
    expect(start.turn).toBe('first');
    expect(start.fen()).toBe('B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12');
    expect(start.legalMoves().join(' ')).toBe('9-13 9-14 10-14 10-15 11-15 11-16 12-16');
  });

  test('the board is drawn from Black’s side', () =>
    expect(american.board.squares).toEqual(
      expect.arrayContaining([
        { name: '4', column: 0, row: 0 },
        { name: '1', column: 6, row: 0 },
        { name: '29', column: 7, row: 7 },
      ]),
    ));

  test('there are no points, and no option for them', () => {
    expect(start.score()).toBeNull();
    expect(american.settleOptions({})).toEqual({ ok: true, options: {} });
    for (const pointsToWin of [15, null])
      expect(american.settleOptions({ pointsToWin })).toEqual({
        ok: false,
        code: 'invalid_options',
        message: 'American checkers has no option "pointsToWin"',
      });
  });
});

describe('steps', () => {
  test.each(['11-15', '11x15', '11X15', '11×15', '11:15', ' 11 - 15 ', '11 15', 'c3-d4', 'C3-D4'])(
    '%j is read as 11-15',
    (text) =>
      expect(start.play(text)).toEqual({ ok: true, move: '11-15', position: expect.anything() }),
  );

  test('a number may have a leading zero', () => expect(start.play('09-14').move).toBe('9-14'));

  test.each([
    ['', '"" is not a move: join its squares with - or x'],
    ['11', '"11" is not a move: join its squares with - or x'],
    ['11--15', '"11--15" is not a move: join its squares with - or x'],
    ['11-33', '"33" is not a square in this game'],
    ['a2-b3', '"a2" is not a square in this game'],
    ['22-18', 'black has no piece on 22'],
    ['15-18', 'black has no piece on 15'],
    ['7-11', '11 is occupied'],
    ['12-13', 'with nothing to capture, a piece moves one square diagonally'],
    ['11-18', 'with nothing to capture, a piece moves one square diagonally'],
    ['11x15x18', 'there is nothing to capture'],
    ['11-15'.padEnd(201), 'a move has at most 200 characters'],
  ])('%j is refused: %s', (text, message) =>
    expect(start.play(text)).toEqual({ ok: false, code: 'illegal_move', message }),
  );

  test('only a king steps backward, and by one square', () => {
    expect(at('B:W32:B15').play('15-11').message).toBe('a man moves only forward');
    expect(at('B:W32:BK15').legalMoves()).toEqual(['15-10', '15-11', '15-18', '15-19']);
  });

  test('a man of either side is crowned on the far row', () =>
    expect(playAll(at('B:W5:B28'), ['28-32', '5-1']).fen()).toBe('B:WK1:BK32'));
});

describe('captures', () => {
  test('a capture is compulsory', () =>
    expect(playAll(start, ['11-15', '22-18']).play('9-13')).toEqual({
      ok: false,
      code: 'capture_required',
      message: 'a capture is compulsory: 15x22',
      candidates: ['15x22'],
    }));

  test('the shorter of two captures may be chosen', () =>
    expect(at('B:W6,7,15:B2').legalMoves()).toEqual(['2x9', '2x11x18']));

  test('a man does not capture backward, and a king does', () => {
    expect(at('B:W10:B15').legalMoves()).toEqual(['15-18', '15-19']);
    expect(at('B:W10:BK15').legalMoves()).toEqual(['15x6']);
  });

  test('crowning ends the move', () =>
    expect(playAll(at('B:W26,27:B22'), ['22x31']).fen()).toBe('W:W27:BK31'));

  test('a taken king leaves no crown on its square', () =>
    expect(playAll(at('B:WK14,32:B9,10'), ['9x18', '32-28', '10-14']).fen()).toBe('W:W28:B14,18'));

  describe('two with the same ends', () => {
    const fork = drawnAmerican(
      'B',
      `. . . . . . . .
       . . . . . . . .
       . . . . . . . .
       . . . . . . . .
       . . . w . w . .
       . . . . . . . .
       . . . w . w . .
       . . . . b . . .`,
    );

    test('are refused by their ends alone, with the candidates', () =>
      expect(fork.play('2x18')).toEqual({
        ok: false,
        code: 'ambiguous_move',
        message: 'more than one capture has those ends: 2x9x18 or 2x11x18',
        candidates: ['2x9x18', '2x11x18'],
      }));

    test('are told apart by their routes', () => {
      expect(fork.play('2x9x18').captured).toEqual(['6', '14']);
      expect(fork.play('E1:c3:e5')).toMatchObject({ move: '2x11x18', captured: ['7', '15'] });
    });

    test('cannot stop halfway', () =>
      expect(fork.play('2x9')).toMatchObject({
        code: 'capture_required',
        message: 'a capture that can go on must go on: 2x9x18',
      }));
  });

  test('start and end are enough where one move fits', () =>
    expect(at('B:W6,14:B2').play('2-18').move).toBe('2x9x18'));

  test('a wrong route between the right ends is refused', () =>
    expect(at('B:W6,14:B2').play('2x11x18').ok).toBe(false));

  describe('a ring', () => {
    const ring = at('B:W6,7,14,15:BK2');

    test('is one move, which ends where it began', () => {
      expect(ring.legalMoves()).toEqual(['2x9x18x11x2']);
      expect(ring.perft(1)).toBe(1);
    });

    test.each(['2x9x18x11x2', '2x11x18x9x2', '2x2'])('may be written %s', (text) => {
      const played = ring.play(text);
      expect(played).toMatchObject({ move: '2x9x18x11x2', captured: ['6', '7', '14', '15'] });
      expect(played.position.fen()).toBe('W:W:BK2');
    });

    test.each(['2x9', '2x18', '2x11x18', '2x9x18x11', '2x9x18x11x2x9'])('is not %s', (text) =>
      expect(ring.play(text).ok).toBe(false),
    );
  });
});

describe('FEN', () => {
  test.each([
    ['W:WK1-3,21:B5-7,K32', 'W:WK1,K2,K3,21:B5,6,7,K32'],
    [' b : b4, 01 : wk29 .', 'B:WK29:B1,4'],
    ['B:Wh8:Ba1,Kg1', 'B:W29:BK1,4'],
  ])('%j is read as %s', (fen, written) => expect(at(fen).fen()).toBe(written));

  test.each([
    ['', 'a FEN has 3 fields joined by colons, as in B:W21-32:B1-12'],
    ['R:W21:B1', 'the side to move is B or W, not "R"'],
    ['B:W21:W22', 'no list of black pieces starts with B'],
    ['B:W33:B1', '"33" is not a square or a range of squares'],
    ['B:W32-21:B1', '"32-21" is not a square or a range of squares'],
    ['B:W21,,22:B1', '"" is not a square or a range of squares'],
    ['B:W21:B21', 'two pieces are on 21'],
    ['B:W4:B1', 'a white man on 4 would be a king: write K4'],
    ['B:W21:B29', 'a black man on 29 would be a king: write K29'],
    ['B:W21:B1-13', 'black has 13 pieces, and the most is 12'],
    ['B:W21:B1'.padEnd(1001), 'a FEN has at most 1000 characters'],
  ])('case %# is refused', (fen, message) =>
    expect(american.fromFen(fen, {})).toEqual({ ok: false, code: 'invalid_fen', message }),
  );
});
