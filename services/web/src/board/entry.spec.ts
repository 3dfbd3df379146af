import { findVariant, variants } from '@crownhead/rules';
import { choose, goTo, NO_ENTRY, nextSquares, piecesAlong, takenAlong } from './entry.js';
import { layOut, squaresTowards } from './layout.js';
import { legalMovesOf } from './legal-moves.js';
import { movesIn, positionIn } from './positions.fixture.js';

const tap = (moves, squares, start = []) =>
  squares.reduce(({ path }, square) => choose(moves, path, square), { path: start });

/** Those of a few games in which each side picks among its moves by a fixed stride. */
function* positionsOf(variant) {
  for (const stride of [3, 7, 11]) {
    let position = variant.start(variant.defaultOptions);
    while (!position.outcome && position.ply < 70) {
      yield position;
      const moves = position.legalMoves();
      position = position.play(moves[(position.ply * stride + 1) % moves.length]).position;
    }
  }
}

describe.each(variants.map(({ id }) => id))('in real games of %s', (id) => {
  const variant = findVariant(id);
  const positions = [...positionsOf(variant)];

  test('each legal move is played by its squares, whichever piece was chosen before', () => {
    for (const position of positions) {
      const moves = movesIn(position);
      const legal = position.legalMoves();
      const playedAfter = (start) =>
        legal.map((move) => tap(moves, move.split(/[-x]/), start).move);
      for (const start of [[], [moves[0].path[0]], [moves.at(-1).path[0]]])
        expect(playedAfter(start)).toEqual(legal);
    }
  });

  test('two squares play a move only if the rules read them as that move', () => {
    const names = variant.board.squares.map(({ name }) => name);
    const wrong = positions
      .filter(({ ply }) => ply % 5 === 0)
      .flatMap((position) => {
        const moves = movesIn(position);
        return position.pieces().flatMap(({ square: from }) =>
          names.filter((to) => {
            const { move } = tap(moves, [from, to]);
            return move && move !== position.play(`${from}-${to}`).move;
          }),
        );
      });
    expect(wrong).toEqual([]);
  });

  test('each jump takes the piece that lies on its way', () => {
    const layout = layOut(variant.board, 'first');
    const captures = positions.flatMap((position) => position.moveDetails());
    expect(captures.length).toBeGreaterThan(0);
    for (const { path, captured } of captures)
      captured.forEach((taken, jump) =>
        expect(squaresTowards(layout, path[jump], path[jump + 1])).toContain(taken),
      );
  });
});

test('a finished game has no move', () =>
  expect(legalMovesOf({ legalMoves: [], moveDetails: [] })).toEqual([]));

test('a piece with one move waits for its square, and stays chosen when chosen again', () => {
  const moves = movesIn(positionIn('american', 'B:W32:B4'));
  expect(tap(moves, ['4'])).toEqual({ path: ['4'] });
  expect(tap(moves, ['4', '4'])).toEqual({ path: ['4'] });
  expect(tap(moves, ['4', '4', '8']).move).toBe('4-8');
  expect(tap(moves, ['4', '32'])).toBe(NO_ENTRY);
});

describe('two captures with the same ends', () => {
  const position = positionIn('american', 'B:W6,7,14,15:B2,4');
  const moves = movesIn(position);

  test('are told apart by their path', () => {
    expect(tap(moves, ['2', '18'])).toEqual({ path: ['2'], isAmbiguous: true });
    expect(tap(moves, ['2', '18', '9', '18']).move).toBe('2x9x18');
    expect(tap(moves, ['2', '11', '18']).move).toBe('2x11x18');
  });

  test('leave no other piece to choose', () => {
    expect(nextSquares(moves, [])).toEqual(new Set(['2']));
    expect(tap(moves, ['4'])).toBe(NO_ENTRY);
  });

  test('show the piece on its way, and what it has jumped', () => {
    const { path, move } = tap(moves, ['2', '11']);
    const placed = piecesAlong(position.pieces(), path);
    expect([move, placed.has('2'), placed.get('11').side]).toEqual([undefined, false, 'first']);
    expect([takenAlong(moves, path), [...nextSquares(moves, path)]]).toEqual([['7'], ['18']]);
  });

  test('start again from the first square, and are given up by any other', () => {
    expect(tap(moves, ['2', '11', '11'])).toEqual({ path: ['2', '11'] });
    expect(tap(moves, ['2', '11', '2', '9', '18']).move).toBe('2x9x18');
    expect(tap(moves, ['2', '11', '9'])).toBe(NO_ENTRY);
    expect(goTo(moves, ['2', '11'], '9')).toBeUndefined();
  });
});

test('the only capture that ends on a square is played by its ends', () =>
  expect(tap(movesIn(positionIn('american', 'B:W6,14:B2')), ['2', '18']).move).toBe('2x9x18'));

test('a ring is taken either way round, and never by a double tap', () => {
  const position = positionIn('american', 'B:W6,7,14,15:BK2');
  const [moves, [ring]] = [movesIn(position), position.legalMoves()];
  expect(tap(moves, ['2', '9', '18', '11', '2']).move).toBe(ring);
  expect(tap(moves, ['2', '11', '18', '9', '2']).move).toBe(ring);
  expect(takenAlong(moves, ['2', '11', '18', '9'])).toEqual(['7', '15', '14']);
  expect(tap(moves, ['2', '2'])).toEqual({ path: ['2'] });
});

test('a flying king may rest on any square between two pieces in a line', () => {
  const position = positionIn('russian', 'W:WKa1:Bb2,g7');
  for (const rest of ['c3', 'd4', 'e5', 'f6'])
    expect(tap(movesIn(position), ['a1', rest, 'h8']).move).toBe(position.legalMoves()[0]);
});

test('a Thai king turns back over the square of a piece that it took', () => {
  const moves = movesIn(positionIn('thai', 'W:WK18:B15,22'));
  expect(moves.map(({ captured }) => captured).sort()).toEqual([
    ['15', '22'],
    ['22', '15'],
  ]);
  for (const { move, path } of moves) expect(tap(moves, path).move).toBe(move);
});
