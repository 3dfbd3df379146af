import fc from 'fast-check';
import { variants } from './index.js';
import { american, fromFen, playAll } from './positions.fixture.js';

const movesOn = (board) => Array.from({ length: board.generate() }, (_, move) => board.write(move));
const keyOf = (board) => `${board.key()} ${board.checkKey()}`;

function make(board, text) {
  board.make(movesOn(board).indexOf(text));
}

test.each(variants)('a board of $id follows a game as its positions do, and back', (variant) => {
  const picks = fc.array(fc.nat(), { minLength: 150, maxLength: 150 });
  const follows = (choices) => {
    let position = variant.start(variant.defaultOptions);
    const board = position.searchBoard();
    const fens = new Map();
    const keys = [];
    for (const choice of choices) {
      if (position.outcome) break;
      const moves = movesOn(board);
      expect(moves.toSorted()).toEqual(position.legalMoves().toSorted());
      expect(board.pliesLeft()).toBe(position.drawCounter().pliesLeft);
      expect(board.repeats()).toBe(fens.has(keyOf(board)));
      expect(fens.get(keyOf(board)) ?? position.fen()).toBe(position.fen());
      fens.set(keyOf(board), position.fen());
      keys.push(keyOf(board));

      const move = choice % moves.length;
      const played = position.play(moves[move]);
      expect(board.gain(move) > 0).toBe(played.captured !== undefined);
      board.make(move);
      position = played.position;
    }
    expect(board.generate() === 0).toBe(Boolean(position.outcome?.winner));
    for (const key of keys.toReversed()) {
      board.unmake();
      expect(keyOf(board)).toBe(key);
    }
  };
  fc.assert(fc.property(picks, follows), { seed: 1, numRuns: 3 });
});

test('a board of Cờ toán lists its captures apart, whatever it generated before', () => {
  const variant = variants.find(({ id }) => id === 'co-toan');
  const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));
  let captures = 0;
  const agrees = (choices) => {
    let position = variant.start(variant.defaultOptions);
    const board = position.searchBoard();
    for (const choice of choices) {
      if (position.outcome) break;
      const moves = movesOn(board);
      for (const move of moves.keys()) {
        board.make(move);
        const replies = movesOn(board);
        const taking = replies.flatMap((text, reply) => (board.gain(reply) > 0 ? text : []));
        const after = position.play(moves[move]).position;
        expect(taking).toEqual(after.moveDetails().map((detail) => detail.move));
        const gains = listOf(replies.length, (reply) => board.gain(reply)).filter(Boolean);
        expect(listOf(board.captureCount, (capture) => board.captureGain(capture))).toEqual(gains);
        captures += gains.length;
        board.unmake();
      }
      board.make(choice % moves.length);
      position = position.play(moves[choice % moves.length]).position;
    }
  };
  const picks = fc.array(fc.nat(), { minLength: 20, maxLength: 20 });
  fc.assert(fc.property(picks, agrees), { seed: 1, numRuns: 1 });
  expect(captures).toBeGreaterThan(0);
});

test('a position of the game before the walk repeats only on its third time', () => {
  const round = ['1-5', '32-28', '5-1', '28-32'];
  const repeatsAfter = (moves) => {
    const board = playAll(fromFen(american, 'B:WK32:BK1'), moves.slice(0, -1)).searchBoard();
    make(board, moves.at(-1));
    return board.repeats();
  };
  expect(repeatsAfter(round)).toBe(false);
  expect(repeatsAfter([...round, ...round])).toBe(true);
});

test("a pass shows the opponent's moves, and leaves the position as it was", () => {
  const position = fromFen(american, 'B:W14:B6,10');
  const board = position.searchBoard();
  board.pass();
  expect(movesOn(board)).toEqual(['14x7']);
  board.unmake();
  expect(movesOn(board)).toEqual(['10x17']);
  expect(position.fen()).toBe('B:W14:B6,10');
});
