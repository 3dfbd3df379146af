import fc from 'fast-check';
import { findVariant, opponentOf, variants } from './index.js';
import { fromFen } from './positions.fixture.js';

const SEED = 20_050_519;
const choices = fc.array(fc.nat(), { minLength: 200, maxLength: 200 });

/** Each ply of the game that a list of numbers picks. */
function* gameOf(variant, picks) {
  let before = variant.start(variant.defaultOptions);
  for (const pick of picks) {
    if (before.outcome) return;
    const moves = before.legalMoves();
    const played = before.play(moves[pick % moves.length]);
    yield { before, played, after: played.position };
    before = played.position;
  }
}

/** Text that is nearly right reaches more of a reader than noise does. */
const mangled = (samples) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.nat(120),
      fc.nat(3),
      fc.string({ unit: fc.constantFrom(...'0123456789abeiKWBRx×-:,. \n\0'), maxLength: 3 }),
    )
    .map(([text, place, cut, patch]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + patch + text.slice(at + cut);
    });

test('a variant is found by its id, and by nothing else', () => {
  expect(variants.map(({ id }) => findVariant(id))).toEqual(variants);
  expect(findVariant('constructor')).toBeUndefined();
});

describe.each(variants.map((variant) => [variant.id, variant]))('%s', (_, variant) => {
  const forEveryPly = (numRuns, check) =>
    fc.assert(
      fc.property(choices, (picks) => {
        for (const ply of gameOf(variant, picks)) check(ply);
      }),
      { seed: SEED, numRuns, endOnFailure: true },
    );
  const ofSide = (position, side) => position.pieces().filter((piece) => piece.side === side);

  test('every capture has details, and each of their routes plays it', () =>
    forEveryPly(5, ({ before }) => {
      const details = before.moveDetails();
      const captures = before.legalMoves().filter((move) => move.includes('x'));
      expect(new Set(details.map(({ move }) => move))).toEqual(new Set(captures));
      for (const { move, path, captured, sums } of details) {
        const played = before.play(path.join('x'));
        expect([played.move, played.sums]).toEqual([move, sums]);
        expect(played.captured.toSorted()).toEqual(captured.toSorted());
      }
    }));

  test('a move passes the turn, moves one piece and removes just what it captures', () =>
    forEveryPly(20, ({ before, played, after }) => {
      const mover = before.turn;
      const enemy = opponentOf(mover);
      const captured = played.captured ?? [];
      const squares = played.move.split(/[-x]/);
      const squaresOf = (position) => ofSide(position, mover).map(({ square }) => square);
      const taken = ofSide(before, enemy).filter(({ square }) => captured.includes(square));

      expect([after.turn, after.ply]).toEqual([enemy, before.ply + 1]);
      expect(squaresOf(after).sort()).toEqual(
        squaresOf(before)
          .map((square) => (square === squares[0] ? squares.at(-1) : square))
          .sort(),
      );
      expect(taken).toHaveLength(played.move.split('x').length - 1);
      expect(ofSide(after, enemy)).toEqual(
        ofSide(before, enemy).filter(({ square }) => !captured.includes(square)),
      );
      const score = before.score();
      expect(after.score()).toEqual(
        score && { ...score, [mover]: score[mover] + (taken[0]?.value ?? 0) },
      );
      expect(after.legalMoves().length === 0).toBe(after.outcome !== null);
      expect(before.mustCapture().includes(squares[0])).toBe(
        variant.family === 'draughts' && captured.length > 0,
      );
      if (!after.outcome) expect(after.drawCounter().pliesLeft).toBeGreaterThan(0);
    }));

  test('a FEN gives back the same position', () =>
    forEveryPly(20, ({ after }) => {
      const read = fromFen(variant, after.fen(), variant.defaultOptions);
      expect([read.turn, read.pieces(), read.score()]).toEqual([
        after.turn,
        after.pieces(),
        after.score(),
      ]);
      expect(read.outcome).toEqual(after.outcome?.winner ? after.outcome : null);
    }));

  test('every legal move is listed once, plays as written, and leaves its position unchanged', () =>
    forEveryPly(10, ({ before }) => {
      const fen = before.fen();
      const moves = before.legalMoves();
      expect(new Set(moves).size).toBe(before.perft(1));
      expect(moves.map((move) => before.play(move).move).join()).toBe(moves.join());
      expect(before.fen()).toBe(fen);
    }));

  test('no two squares play a move that is not listed', () =>
    forEveryPly(2, ({ before }) => {
      const moves = before.legalMoves();
      const unlisted = ofSide(before, before.turn)
        .flatMap(({ square }) => variant.board.squares.map(({ name }) => `${square}-${name}`))
        .map((text) => before.play(text))
        .filter((played) => (played.ok ? !moves.includes(played.move) : !played.message));
      expect(unlisted).toEqual([]);
    }));

  const start = variant.start(variant.defaultOptions);
  const noise = fc.string({ unit: 'binary', maxLength: 300, size: 'max' });

  test('any text is a legal move or a refusal with a short message', () =>
    fc.assert(
      fc.property(fc.oneof(noise, mangled(start.legalMoves())), (text) => {
        const played = start.play(text);
        if (played.ok) expect(start.legalMoves()).toContain(played.move);
        else expect(played.message).toMatch(/^.{10,250}$/s);
      }),
      { seed: SEED, numRuns: 2_000 },
    ));

  test('any text is a playable FEN or an error', () =>
    fc.assert(
      fc.property(fc.oneof(noise, mangled([start.fen()])), (text) => {
        const read = variant.fromFen(text, variant.defaultOptions);
        if (read.ok)
          expect(fromFen(variant, read.position.fen()).legalMoves()).toEqual(
            read.position.legalMoves(),
          );
        else expect(read.code).toBe('invalid_fen');
      }),
      { seed: SEED, numRuns: 2_000 },
    ));
});
