import type { Game } from '@crownhead/contracts';
import type { Diagram } from './draughts-diagrams.js';

export const CO_TOAN = 'co-toan';
export const POINTS_TARGETS = [10, 15, 20];
/** By each player, with no capture. */
export const QUIET_MOVES = 50;

export interface Sum {
  readonly name: 'add' | 'multiply' | 'subtract' | 'divide' | 'remainder';
  /** As a game writes it. */
  readonly text: string;
  /** Squares from the front piece. 0 reaches nothing. */
  readonly distance: number;
}

export function sumsOf(rear: number, front: number): Sum[] {
  const sum = (name: Sum['name'], sign: string, result: number): Sum => ({
    name,
    text: `${rear}${sign}${front}=${result}`,
    distance: result % 10,
  });
  const sums = [sum('add', '+', rear + front), sum('multiply', '×', rear * front)];
  if (rear > front) sums.push(sum('subtract', '−', rear - front));
  if (rear > front && front > 0)
    sums.push(
      sum('divide', '÷', Math.floor(rear / front)),
      sum('remainder', ' mod ', rear % front),
    );
  return sums;
}

/** Each side's pieces are a value and then a square, as in `5c2`. Both 0s are added. */
function diagram(red: string, blue: string, marks: string): Diagram {
  const piecesOf = (side: 'first' | 'second', list: string): Game['pieces'] =>
    list.split(' ').map((piece) => ({
      side,
      kind: 'number',
      value: Number(piece.charAt(0)),
      square: piece.slice(1),
    }));
  return {
    pieces: [...piecesOf('first', `0e2 ${red}`), ...piecesOf('second', `0e10 ${blue}`)],
    marks: marks.split(' '),
  };
}

/** The marks are all the squares to which Red's 2 can go. */
export const MOVE_DIAGRAM = diagram('2e6', '7e7', 'c6 d6 f6 g6 e5 e4 d5 c4 f5 g4 d7 c8 f7 g8');

/** The marks are the squares that the sums name, and `capture` is Red's only one. */
export const EXAMPLES = [
  {
    name: 'allSums',
    rear: 5,
    front: 3,
    capture: 'c2xc8',
    diagram: diagram('5c2 3c3', '7c8', 'c4 c5 c8 c11'),
  },
  {
    name: 'blocked',
    rear: 4,
    front: 9,
    capture: 'a1xe5',
    diagram: diagram('4a1 9b2', '1e5 8h8', 'e5 h8'),
  },
  {
    name: 'zero',
    rear: 8,
    front: 2,
    capture: 'e3xe10',
    diagram: diagram('8e3 2e4', '6g9', 'e8 e10'),
  },
] as const;
