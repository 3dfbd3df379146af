import { findVariant } from '@crownhead/rules';
import { layOut } from './layout.js';
import { movesIn, positionIn } from './positions.fixture.js';
import { readSum } from './read-sum.js';
import { sceneOf } from './scene.js';

function sceneIn(id, fen, path) {
  const position = positionIn(id, fen);
  const layout = layOut(findVariant(id).board, 'first');
  const { stateOf, lessons } = sceneOf({
    ...{ layout, path, lastPath: [], marks: [], moves: movesIn(position) },
    ...{ pieces: position.pieces(), mustCapture: position.mustCapture() },
  });
  const where = (flag) => [...layout.cells.keys()].filter((name) => stateOf(name).flags[flag]);
  return { stateOf, lessons, where };
}

test('a capture marks its piece, then its landing squares, then what it has jumped', () => {
  const shown = (path) =>
    ['compelled', 'target', 'jumped', 'origin'].map(
      sceneIn('american', 'B:W6,7,14,15:B2,4', path).where,
    );
  expect(shown([])).toEqual([['2'], [], [], []]);
  expect(shown(['2'])).toEqual([['2'], ['11', '9'], [], []]);
  expect(shown(['2', '9'])).toEqual([[], ['18'], ['6'], ['2']]);
});

test('a Cờ toán capture shows its sum at once, and counts from the front piece once chosen', () => {
  const fen = 'R:R0e2,5c3,3c4,1a1:B0e10,7c9:0-0';
  const before = sceneIn('co-toan', fen, []);
  expect([before.stateOf('c9').sums, before.lessons]).toEqual([['5×3=15'], []]);
  expect(sceneIn('co-toan', fen, ['a1']).stateOf('c9').sums).toEqual([]);

  const { stateOf, lessons } = sceneIn('co-toan', fen, ['c3']);
  const counts = ['c4', 'c5', 'c8', 'c9'].map((name) => stateOf(name).count);
  expect([counts, lessons.map(({ move }) => move)]).toEqual([[undefined, 1, 4, 5], ['c3xc9']]);
});

test('every sum that the rules can write is read back, with its distance', () => {
  const signs = new Set();
  for (let rear = 1; rear <= 9; rear++)
    for (const front of [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((value) => value !== rear))
      for (let distance = 1; distance <= 9; distance++) {
        const fen = `R:R0e2,${rear}a1,${front}a2:B0e10,1a${2 + distance}:0-0`;
        for (const sum of positionIn('co-toan', fen).moveDetails()[0]?.sums ?? []) {
          expect(readSum(sum)).toMatchObject({ rear, front, distance });
          signs.add(readSum(sum).sign);
        }
      }
  expect(signs).toEqual(new Set(['+', '−', '×', '÷', 'mod']));
});
