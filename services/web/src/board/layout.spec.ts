import { findVariant, variants } from '@crownhead/rules';
import { layOut, squareAfterKey } from './layout.js';

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const layoutOf = (id, side) => layOut(findVariant(id).board, side);

test.each([
  ['american', 'first', '4', undefined],
  ['american', 'second', '29', undefined],
  ['brazilian', 'second', 'h8', undefined],
  ['spanish', 'first', undefined, '1'],
  ['filipino', 'first', undefined, 'h1'],
  ['international', 'first', '46', undefined],
  ['co-toan', 'first', 'a1', 'i1'],
  ['co-toan', 'second', 'i11', 'a11'],
])('%s from the %s side has the near corners %s and %s', (id, side, left, right) => {
  const near = layoutOf(id, side).rows.at(-1);
  expect([near[0].square?.name, near.at(-1).square?.name]).toEqual([left, right]);
});

describe.each(variants.flatMap(({ id }) => ['first', 'second'].map((side) => [id, side])))(
  '%s from the %s side',
  (id, side) => {
    const variant = findVariant(id);
    const layout = layoutOf(id, side);

    test('has that side’s pieces in the near half', () => {
      const isNear = ({ square }) => layout.cells.get(square).y >= variant.board.rows / 2;
      const pieces = variant.start(variant.defaultOptions).pieces();
      expect(pieces.filter(isNear)).toEqual(pieces.filter((piece) => piece.side === side));
    });

    test('lets the arrows reach every square, and down undo up', () => {
      const reached = new Set([variant.board.squares[0].name]);
      for (const square of reached) {
        for (const key of ARROWS) reached.add(squareAfterKey(layout, square, key));
        const above = squareAfterKey(layout, square, 'ArrowUp');
        if (above !== square) expect(squareAfterKey(layout, above, 'ArrowDown')).toBe(square);
      }
      expect(reached).toEqual(new Set(variant.board.squares.map(({ name }) => name)));
    });
  },
);

test('Home and End go along a row, an edge stops an arrow, and other keys are left alone', () => {
  const after = (key) => squareAfterKey(layoutOf('russian', 'first'), 'c1', key);
  expect(['Home', 'End', 'ArrowDown', 'Tab'].map(after)).toEqual(['a1', 'g1', 'c1', undefined]);
});
