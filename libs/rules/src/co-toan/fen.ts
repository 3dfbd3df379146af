import { letterOf, readFenFields, SIDES } from '../fen-fields.js';
import { invalidFen, quote } from '../refusals.js';
import { type Invalid, opponentOf, type Piece, type Side } from '../variant.js';
import { COLOURS, names, ZERO_SQUARES } from './board.js';
import { PIECE_COUNT, pieceOf, Placement, sideOf, TAKEN, valueOf } from './placement.js';

export type Score = Readonly<Record<Side, number>>;

export interface Setup {
  readonly ok: true;
  readonly turn: Side;
  readonly placement: Placement;
  readonly score: Score;
}

const SHAPE = 'R:R0e2,5e4:B0e10,7e8:0-0';
const PIECE = /^(\d)([A-Z]\d+)$/;
const SCORE = /^(\d\d?)-(\d\d?)$/;

const pointsOffBoard = (squares: readonly number[], side: Side) =>
  squares.reduce(
    (sum, square, piece) =>
      square === TAKEN && sideOf(piece) === side ? sum + valueOf(piece) : sum,
    0,
  );

export function readFen(fen: string, pointsToWin: number | null): Setup | Invalid {
  const fields = readFenFields(fen, COLOURS, SHAPE);
  if (!fields.ok) return fields;

  const squares = new Array<number>(PIECE_COUNT).fill(TAKEN);
  for (const side of SIDES)
    for (const text of fields.pieces[side]) {
      const [, digit, name = ''] = PIECE.exec(text) ?? [];
      const square = names.find(name);
      if (square === undefined)
        return invalidFen(`${quote(text)} is not a digit and a square, such as 5e4`);
      const piece = pieceOf(side, Number(digit));
      if (squares[piece] !== TAKEN) return invalidFen(`${COLOURS[side]} has two ${digit}s`);
      if (squares.includes(square)) return invalidFen(`two pieces are on ${names.nameOf(square)}`);
      if (digit === '0' && square !== ZERO_SQUARES[side])
        return invalidFen(
          `the ${COLOURS[side]} 0 never leaves ${names.nameOf(ZERO_SQUARES[side])}`,
        );
      squares[piece] = square;
    }

  const [scoreField = ''] = fields.rest;
  const points = SCORE.exec(scoreField);
  if (!points) return invalidFen(`${quote(scoreField)} is not a score, such as 7-0`);
  const score = { first: Number(points[1]), second: Number(points[2]) };
  for (const side of SIDES) {
    const most = pointsOffBoard(squares, opponentOf(side));
    if (score[side] > most)
      return invalidFen(
        `${COLOURS[side]} has ${score[side]} points, but can have taken only ${most}`,
      );
  }

  const { turn } = fields;
  const placement = new Placement(squares);
  const alreadyWon = `${COLOURS[turn]} is to move but has already won`;
  if (!placement.hasZero(opponentOf(turn)))
    return invalidFen(`${alreadyWon}: the ${COLOURS[opponentOf(turn)]} 0 is missing`);
  if (pointsToWin !== null && score[turn] >= pointsToWin)
    return invalidFen(`${alreadyWon}: the target is ${pointsToWin} points`);
  return { ok: true, turn, placement, score };
}

export function writeFen(turn: Side, pieces: readonly Piece[], score: Score): string {
  const lists = SIDES.map(
    (side) =>
      letterOf(COLOURS[side]) +
      pieces
        .filter((piece) => piece.side === side)
        .map(({ value, square }) => `${value}${square}`)
        .join(','),
  );
  return [letterOf(COLOURS[turn]), ...lists, `${score.first}-${score.second}`].join(':');
}
