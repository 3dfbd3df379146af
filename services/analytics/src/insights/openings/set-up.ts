import { accept, type Answer, type InputOf, refuse } from '@crownhead/contracts';
import { findVariant, type GameOptions, type Position, variants } from '@crownhead/rules';

type Request = Omit<InputOf<'exploreOpening'>, 'mode' | 'includeComputer' | 'includeVoided'>;

export interface SetUp {
  readonly options: GameOptions;
  readonly line: string[];
  readonly position: Position;
}

/** Such as `1.` or `7...`, so that a line can be pasted from a PDN file. */
const MOVE_NUMBER = /\b\d+\.+/g;
/** The spaces of `11 - 15` do not part two moves. */
const SPACED_JOINT = /\s*([-x:×–])\s*/gi;

const movesIn = (text: string): string[] =>
  text
    .replace(MOVE_NUMBER, ' ')
    .replace(/[\s,]+/g, ' ')
    .replace(SPACED_JOINT, '$1')
    .split(' ')
    .filter(Boolean);

/** The position that a request names, or the rules' reason why it names none. */
export function setUp({ variant: id, fen, moves = '', ...asked }: Request): Answer<SetUp> {
  const variant = findVariant(id);
  if (!variant)
    return refuse(
      'unknown_variant',
      `The variants are ${variants.map(({ id }) => id).join(', ')}.`,
    );
  const settled = variant.settleOptions(
    asked.pointsToWin === 0 ? { ...asked, pointsToWin: null } : asked,
  );
  if (!settled.ok) return refuse('invalid_options', settled.message.replace('null', '0'));
  const { options } = settled;

  let position = variant.start(options);
  if (fen?.trim()) {
    const read = variant.fromFen(fen, options);
    if (!read.ok) return refuse('invalid_request', `fen: ${read.message}`);
    position = read.position;
  }

  const line: string[] = [];
  for (const text of movesIn(moves)) {
    const played = position.play(text);
    if (!played.ok) {
      const { code, message, candidates } = played;
      const details = candidates && { candidates: [...candidates] };
      return refuse(code, `moves: ply ${line.length + 1}: ${message}`, details);
    }
    line.push(played.move);
    position = played.position;
  }
  return accept({ options, line, position });
}
