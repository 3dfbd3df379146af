import { afterMove, caughtUp } from './foresee.js';
import { NO_HISTORY, withEvent } from './history.js';

const squares = ['a1', 'c1', 'b2', 'a3', 'c3'].map((name) => ({ name, row: name[1] - 1 }));
const variant = { board: { nearSide: 'first', rows: 3, squares } };
const man = (square, side) => ({ square, side, kind: 'man' });
const resting = { mainMs: 60_000, periods: 0, periodMs: 0, phase: 'main' };
const game = {
  status: 'playing',
  seq: 5,
  ply: 4,
  turn: 'first',
  pieces: [man('a1', 'first'), man('b2', 'second')],
  score: null,
  legalMoves: ['a1xc3'],
  drawOffer: { by: 'second', seq: 5 },
  players: { first: { bot: false }, second: { bot: false } },
  timeControl: { kind: 'fischer', mainMs: 60_000, incrementMs: 0 },
  clock: { first: resting, second: resting, running: 'first' },
  readAt: 100,
};
const capture = { ply: 5, side: 'first', move: 'a1xc3', captured: ['b2'] };
const played = { type: 'MovePlayed', data: { ...capture, clock: { mainMs: 41_000, periods: 0 } } };
const historyOf = (...events) =>
  events.reduce(
    (history, event, index) => withEvent(history, { ...event, seq: 6 + index }, 900),
    NO_HISTORY,
  );

test("a move takes, crowns, passes the turn and ends the opponent's offer", () =>
  expect(afterMove(game, variant, capture)).toMatchObject({
    ply: 5,
    turn: 'second',
    lastMove: 'a1xc3',
    pieces: [{ square: 'c3', side: 'first', kind: 'king' }],
    legalMoves: [],
    drawOffer: null,
  }));

test('a capture may end where it began', () =>
  expect(afterMove(game, variant, { ...capture, move: 'a1xc3xa1' }).pieces).toEqual([
    man('a1', 'first'),
  ]));

test('a numbered piece scores what it takes, and is never crowned', () => {
  const pieces = game.pieces.map((piece) => ({ ...piece, kind: 'number', value: 7 }));
  const scored = { ...game, pieces, score: { first: 2, second: 1 } };
  expect(afterMove(scored, variant, capture)).toMatchObject({
    pieces: [{ square: 'c3', kind: 'number' }],
    score: { first: 9, second: 1 },
  });
});

test.each([{ ply: 5 }, { ply: 3 }, { status: 'finished' }])('a game at %o stays', (change) => {
  const other = { ...game, ...change };
  expect(afterMove(other, variant, capture)).toBe(other);
});

test("a move's event stops the mover's clock, and starts the other from when it was heard", () =>
  expect(caughtUp(game, variant, historyOf(played))).toMatchObject({
    ply: 5,
    clock: { first: { mainMs: 41_000 }, second: resting, running: 'second' },
    readAt: 900,
  }));

test("a computer's clock does not start", () => {
  const players = { ...game.players, second: { bot: true } };
  expect(caughtUp({ ...game, players }, variant, historyOf(played)).clock.running).toBeNull();
});

test('nothing is foreseen across a take-back, or from an event that the game includes', () => {
  const takenBack = { type: 'MovesTakenBack', data: { toPly: 0 } };
  expect(caughtUp(game, variant, historyOf(takenBack, played))).toBe(game);
  expect(caughtUp({ ...game, seq: 6 }, variant, historyOf(played)).ply).toBe(4);
});
