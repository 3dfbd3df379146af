import { letterOf, readFenFields, SIDES } from '../fen-fields.js';
import { invalidFen, quote } from '../refusals.js';
import { type Invalid, opponentOf, type Side } from '../variant.js';
import type { Grid } from './grid.js';
import { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';

const ENTRY = /^(K?)\s*(\w+)(?:\s*-\s*(\w+))?$/;
const NUMBERED = /^K?\s*\d/;

/** One entry of a list: a square or a range of squares, after a K if they hold kings. */
function readEntry(grid: Grid, entry: string): { king: boolean; squares: number[] } | undefined {
  const [, king, firstName = '', lastName = firstName] = ENTRY.exec(entry) ?? [];
  const first = grid.names.find(firstName);
  const last = grid.names.find(lastName);
  if (first === undefined || last === undefined) return undefined;
  const squares = grid.squares.slice(grid.numberOf(first) - 1, grid.numberOf(last));
  return squares.length > 0 ? { king: king === 'K', squares } : undefined;
}

export function readFen(rules: DraughtsRules, fen: string): Placement | Invalid {
  const { grid, colours, menPerSide } = rules;
  const fields = readFenFields(fen, colours, rules.startFen);
  if (!fields.ok) return fields;

  const placement = new Placement(fields.turn);
  for (const side of SIDES) {
    let count = 0;
    for (const text of fields.pieces[side]) {
      const entry = readEntry(grid, text);
      if (!entry) return invalidFen(`${quote(text)} is not a square or a range of squares`);
      for (const square of entry.squares) {
        const name = NUMBERED.test(text) ? grid.numberOf(square) : grid.names.nameOf(square);
        if (placement.sideAt(square)) return invalidFen(`two pieces are on ${name}`);
        if (!entry.king && grid.isFarRow(square, side))
          return invalidFen(`a ${colours[side]} man on ${name} would be a king: write K${name}`);
        placement.put(square, side, entry.king);
      }
      count += entry.squares.length;
    }
    if (count > menPerSide)
      return invalidFen(`${colours[side]} has ${count} pieces, and the most is ${menPerSide}`);
  }
  return placement;
}

/** Squares are written as numbers in every variant, since every reader of FENs takes those. */
export function writeFen({ grid, colours }: DraughtsRules, placement: Placement): string {
  const listOf = (side: Side) =>
    grid.squares
      .filter((square) => placement.sideAt(square) === side)
      .map((square) => `${placement.isKing(square) ? 'K' : ''}${grid.numberOf(square)}`)
      .join(',');
  const white = colours.first === 'white' ? 'first' : 'second';
  return `${letterOf(colours[placement.turn])}:W${listOf(white)}:B${listOf(opponentOf(white))}`;
}
