import type { Game, VariantInfo } from '@crownhead/contracts';
import type { DraughtsFacts } from './draughts-facts.js';

type Board = VariantInfo['board'];

export interface Diagram {
  readonly pieces: Game['pieces'];
  readonly marks: string[];
}

/**
 * A position on the usual 8×8 board, with `first` at the bottom and to move. K is a king.
 * `landings` has every square on which a legal move lands.
 */
type Sketch = Readonly<Record<'first' | 'second' | 'landings', string>>;

const SKETCH_SIZE = 8;

const SKETCHES = {
  choice_free: { first: 'a3 e1', second: 'b4 f2 f4', landings: 'c5 g3 e5' },
  choice_most: { first: 'a3 e1', second: 'b4 f2 f4', landings: 'g3 e5' },
  choice_mostThenKings: { first: 'a3 e3', second: 'b4 Kf4', landings: 'g5' },
  kings_short: { first: 'Ke5', second: 'd4', landings: 'c3' },
  kings_flying: { first: 'Ka1', second: 'd4', landings: 'e5 f6 g7 h8' },
  kings_justBehind: { first: 'Ka1', second: 'd4', landings: 'e5' },
  farRow_stops: { first: 'b6', second: 'c7 e7', landings: 'd8' },
  farRow_asMan: { first: 'b6', second: 'c7 e7', landings: 'd8 f6' },
  farRow_asKing: { first: 'b6', second: 'c7 f6', landings: 'd8 g5 h4' },
} satisfies Record<string, Sketch>;

export type DiagramName = keyof typeof SKETCHES;

export const diagramNamesOf = ({ choice, kings, farRow }: DraughtsFacts) =>
  ({ choice: `choice_${choice}`, kings: `kings_${kings}`, farRow: `farRow_${farRow}` }) as const;

export const isMirrored = ({ squares }: Board): boolean =>
  !squares.some(({ column, row }) => column === 0 && row === 0);

/** A sketch lies in the far right corner of a larger board, and is flipped on a mirrored one. */
export function squareFor(board: Board, letters: string): string {
  const shift = board.rows - SKETCH_SIZE;
  const file = 'abcdefgh'.indexOf(letters.charAt(0)) + shift;
  const column = isMirrored(board) ? board.columns - 1 - file : file;
  const row = Number(letters.charAt(1)) - 1 + shift;
  return board.squares.find((square) => square.column === column && square.row === row)!.name;
}

export function draughtsDiagram(board: Board, name: DiagramName): Diagram {
  const sketch = SKETCHES[name];
  const pieces = (['first', 'second'] as const).flatMap((side) =>
    sketch[side].split(' ').map((piece) => ({
      side,
      square: squareFor(board, piece.slice(-2)),
      kind: piece.startsWith('K') ? ('king' as const) : ('man' as const),
    })),
  );
  return { pieces, marks: sketch.landings.split(' ').map((letters) => squareFor(board, letters)) };
}
