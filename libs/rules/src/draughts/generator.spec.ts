import fc from 'fast-check';
import { findVariant } from '../index.js';
import { fromFen, positionIn } from '../positions.fixture.js';
import { SLOW_RULES, slowMoves } from './slow-generator.fixture.js';

const SEED = 18_470_101;

/** Sparse and crowded boards, with few kings or many. */
function positionsOf(variant, options) {
  const { squares, rows } = variant.board;
  const most = variant.start({}).pieces().length / 2;
  return fc
    .record({
      order: fc.shuffledSubarray([...squares], { minLength: squares.length }),
      movers: fc.integer({ min: 1, max: most / 2 }),
      enemies: fc.integer({ min: 1, max: most }),
      oneKingIn: fc.constantFrom(1, 2, 5, 100),
      turn: fc.constantFrom('first', 'second'),
    })
    .map(({ order, movers, enemies, oneKingIn, turn }) => {
      const letter = (side) => variant.colours[side][0];
      const list = (side) =>
        letter(side) +
        (side === turn ? order.slice(0, movers) : order.slice(-enemies)).map(
          ({ name, row }, place) =>
            (place + 1) % oneKingIn === 0 || row === (side === 'first' ? rows - 1 : 0)
              ? `K${name}`
              : name,
        );
      return `${letter(turn)}:${list('first')}:${list('second')}`;
    })
    .map((fen) => ({ fen, position: fromFen(variant, fen, options), toString: () => fen }));
}

const sorted = (texts) => [...new Set(texts)].sort().join(' ');
const describePieces = (pieces) =>
  sorted(pieces.map(({ square, side, kind }) => `${square}:${side}:${kind}`));
const identityOf = ({ squares, taken, king }) =>
  `${squares[0]}>${squares.at(-1)}/${sorted(taken)}/${king}`;

describe.each(SLOW_RULES)('%s %j, beside a slow generator', (id, options, rules) => {
  const variant = findVariant(id);
  const forPositions = (numRuns, check) =>
    fc.assert(
      fc.property(fc.noBias(positionsOf(variant, options)), ({ position }) =>
        check(position, slowMoves(rules, variant.board, position.pieces(), position.turn)),
      ),
      { seed: SEED, numRuns, endOnFailure: true },
    );

  test('has the same moves, and every route plays its move', () =>
    forPositions(250, (position, moves) => {
      const legal = moves.filter((move) => move.legal);
      const pieces = position.pieces();
      const written = new Map();
      const wrong = legal.filter((move) => {
        const { squares, taken, king } = move;
        const played = position.play(squares.join('-'));
        const expected = [
          ...pieces.filter(({ square }) => square !== squares[0] && !taken.includes(square)),
          { square: squares.at(-1), side: position.turn, kind: king ? 'king' : 'man' },
        ];
        if (!written.has(identityOf(move))) written.set(identityOf(move), played.move);
        return (
          !played.ok ||
          played.move !== written.get(identityOf(move)) ||
          sorted(played.captured ?? []) !== sorted(taken) ||
          describePieces(played.position.pieces()) !== describePieces(expected)
        );
      });
      const capturers = legal
        .filter(({ taken }) => taken.length > 0)
        .map(({ squares }) => squares[0]);
      expect([
        wrong,
        position.legalMoves().sort(),
        position.perft(1),
        position.mustCapture().sort(),
      ]).toEqual([[], [...written.values()].sort(), written.size, [...new Set(capturers)].sort()]);
    }));

  test('needs a capture in place of a step, a lesser capture or part of one', () =>
    forPositions(80, (position, moves) => {
      const legal = moves.filter((move) => move.legal).map(({ squares }) => squares);
      const hasLegalEnds = (given) =>
        legal.some((route) =>
          given.length === 2
            ? route[0] === given[0] && route.at(-1) === given[1]
            : `${route}` === `${given}`,
        );
      const wrong = moves
        .flatMap(({ squares }) => squares.slice(1).map((_, place) => squares.slice(0, place + 2)))
        .filter((given) => !hasLegalEnds(given))
        .filter((given) => position.play(given.join('x')).code !== 'capture_required');
      expect(wrong).toEqual([]);
    }));
});

// Found by climbing towards the most routes, and the most moves, that a FEN can give.
test.each([
  [
    'international',
    'W:WK1,K3,K5,K6,K17,K25,K45,K46,K48:BK8-12,K20-22,K26,K28,K30,K33,K34,K39,K41-44,K50',
  ],
  ['russian', 'W:WK1,K20,K29,K30,K32:BK7-9,K15-17,K23-25'],
  ['thai', 'B:WK6,K7,K14-16,K22-24:BK3-5,K13,K21,K29,K31,K32'],
])('%s keeps every move of a board full of kings', (id, fen) => {
  const position = positionIn(id, fen);
  const [, , rules] = SLOW_RULES.find(([name]) => name === id);
  const legal = slowMoves(rules, findVariant(id).board, position.pieces(), position.turn).filter(
    (move) => move.legal,
  );
  const routes = new Map(legal.map((move) => [move.squares.join('x'), identityOf(move)]));
  expect(
    position
      .legalMoves()
      .map((move) => routes.get(move))
      .sort(),
  ).toEqual([...new Set(routes.values())].sort());
  expect(
    position.play(`${legal[0].squares[0]}x${legal[0].squares[0]}x${legal[0].squares[0]}`).message
      .length,
  ).toBeLessThan(400);
});
