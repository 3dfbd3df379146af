import { invalidFen, quote } from './refusals.js';
import { type Invalid, opponentOf, type Side, type Variant } from './variant.js';

const MAX_FEN_LENGTH = 1_000;
/** The counts of plies and moves that some programs add, as in `:H0:F1`. */
const MOVE_COUNT = /^[HF]\d+$/;
export const SIDES: readonly Side[] = ['first', 'second'];

export type Colours = Variant['colours'];

/** What the FENs of all games share: the side to move, then a list of pieces for each colour. */
export interface FenFields {
  readonly ok: true;
  readonly turn: Side;
  /** In upper case. */
  readonly pieces: Readonly<Record<Side, readonly string[]>>;
  readonly rest: readonly string[];
}

export const letterOf = (colour: string): string => colour.charAt(0).toUpperCase();

/** `shape` shows a FEN of the game, with as many fields as one must have. */
export function readFenFields(fen: string, colours: Colours, shape: string): FenFields | Invalid {
  if (fen.length > MAX_FEN_LENGTH)
    return invalidFen(`a FEN has at most ${MAX_FEN_LENGTH} characters`);
  const fields = fen
    .trim()
    .replace(/\.$/, '')
    .toUpperCase()
    .split(':')
    .map((field) => field.trim())
    .filter((field) => !MOVE_COUNT.test(field));
  const fieldCount = shape.split(':').length;
  if (fields.length !== fieldCount)
    return invalidFen(`a FEN has ${fieldCount} fields joined by colons, as in ${shape}`);

  const [turnField = '', ...others] = fields;
  const letters = { first: letterOf(colours.first), second: letterOf(colours.second) };
  // PDN writes `?` where the side to move is not known.
  const turn = turnField === '?' ? 'first' : SIDES.find((side) => letters[side] === turnField);
  if (!turn)
    return invalidFen(
      `the side to move is ${letters.first} or ${letters.second}, not ${quote(turnField)}`,
    );

  const lists = others.slice(0, SIDES.length);
  const pieces: Record<Side, string[]> = { first: [], second: [] };
  for (const side of SIDES) {
    const list = lists
      .find((field) => field.startsWith(letters[side]))
      ?.slice(1)
      .trim();
    // A side with no pieces may be a bare field, but no field is left unread.
    const isBare = lists.every(
      (field) => field === '' || field.startsWith(letters[opponentOf(side)]),
    );
    if (list === undefined && !(isBare && lists.includes('')))
      return invalidFen(`no list of ${colours[side]} pieces starts with ${letters[side]}`);
    if (list) pieces[side] = list.split(',').map((piece) => piece.trim());
  }
  return { ok: true, turn, pieces, rest: others.slice(SIDES.length) };
}
