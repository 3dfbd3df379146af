import type { Invalid, Position } from '@crownhead/rules';
import type { Rules } from './play-on.js';

const UNKNOWN_TURN = /^\s*\?/;
const NO_PIECES = /^\s*([WB])::\.?\s*$/i;
const MEN = /(?<=[WB,]\s*)[a-h]?\d+(?=\s*(?:[,:.]|$))/gi;
const LIST = /:\s*([WB])[^:]*/gi;
/** No FEN is this long, and the rules will say so. */
const MAX_MENDED_LENGTH = 1_000;

export interface Setup {
  readonly ok: true;
  readonly position: Position;
  /** The squares of men that stood on their far row. */
  readonly crowned: readonly string[];
}

/**
 * Reads the forms of a FEN that mean something only within a game: `?` to move, which the next move
 * settles, and `B::` after a move, which keeps the pieces and passes the turn.
 */
export function readSetup(
  rules: Rules,
  fen: string,
  before: Position | undefined,
  suitsNextMove: (position: Position) => boolean,
): Setup | Invalid {
  const [, passedTo] = NO_PIECES.exec(fen) ?? [];
  if (passedTo && before) return readFen(rules, passedTo + before.fen().slice(1));
  if (!UNKNOWN_TURN.test(fen)) return readFen(rules, fen);

  const { colours } = rules.variant;
  const toMove = (colour: string) => readFen(rules, fen.replace(UNKNOWN_TURN, colour.charAt(0)));
  const second = toMove(colours.second);
  return second.ok && suitsNextMove(second.position) ? second : toMove(colours.first);
}

/** Collections of problems often leave the K off a piece that stands on its far row. */
function readFen({ variant, options }: Rules, fen: string): Setup | Invalid {
  const read = variant.fromFen(fen, options);
  if (read.ok) return { ...read, crowned: [] };
  if (variant.family !== 'draughts' || fen.length > MAX_MENDED_LENGTH) return read;

  const crowned: string[] = [];
  const mayStand = (colour: string, piece: string) =>
    variant.fromFen(`W:${colour}${piece}:`, options).ok;
  const mended = fen.replace(LIST, (list, colour: string) =>
    list.replace(MEN, (square) => {
      if (mayStand(colour, square) || !mayStand(colour, `K${square}`)) return square;
      crowned.push(square);
      return `K${square}`;
    }),
  );
  const again = variant.fromFen(mended, options);
  return again.ok ? { ...again, crowned } : again;
}
