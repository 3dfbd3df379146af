import type { Position } from '@crownhead/rules';
import { quote } from './faults.js';
import { PDN_LIMITS } from './limits.js';
import { isDrawn, playOn, type Rules } from './play-on.js';
import type { GameRecord } from './record.js';
import { writeResult } from './results.js';
import { capitalised, isFieldTag, nameTagsOf, NO_VALUE } from './tags.js';

const LINE_WIDTH = 79;
const TAG_NAME = /^[A-Z]\w{0,63}$/;
const LEADING_TAGS = ['Event', 'Site', 'Date', 'Round'];
/** PDN 3.0 ends every game so, and keeps the result in its tag. */
const TERMINATOR = '*';

type Tag = readonly [name: string, value: string | undefined];

/**
 * One game and a blank line, so that games joined end to end make a file. Throws for a record that
 * could not be read back: bad options, FEN, move or tag name.
 */
export function writePdn(game: GameRecord): string {
  const { variant, fen } = game;
  const { options } = accepted(variant.settleOptions(game.options));
  const start =
    fen === undefined ? variant.start(options) : accepted(variant.fromFen(fen, options)).position;
  const header = tagsOf({ ...game, options }, start).flatMap(([name, value]) =>
    value === undefined ? [] : writeTag(name, value),
  );
  const body = wrap([...numberedMoves({ variant, options }, start, game.moves), TERMINATOR]);
  return [...header, '', ...body, '', ''].join('\n');
}

function accepted<Answer extends { ok: true } | { ok: false; message: string }>(
  answer: Answer,
  subject = 'this game',
) {
  if (!answer.ok) throw new Error(`cannot write ${subject} as PDN: ${answer.message}`);
  return answer as Extract<Answer, { ok: true }>;
}

function tagsOf(game: GameRecord, start: Position): Tag[] {
  const { variant, options, fen, winner, names = {}, tags = {} } = game;
  const nameTags = nameTagsOf(variant.colours.first);
  const sides = ['first', 'second'] as const;
  return [
    ...LEADING_TAGS.map((name): Tag => [name, tags[name]]),
    ...(nameTags.first === 'White' ? sides : sides.toReversed()).map((side): Tag => [
      nameTags[side],
      names[side],
    ]),
    ['Result', writeResult(variant, winner)],
    variant.pdnGameType === null ? ['Variant', variant.id] : ['GameType', `${variant.pdnGameType}`],
    ...Object.entries(options).map(([name, value]): Tag => [
      capitalised(name),
      `${value ?? NO_VALUE}`,
    ]),
    ['FEN', fen === undefined ? undefined : start.fen()],
    ...Object.entries(tags).filter(
      ([name]) => !LEADING_TAGS.includes(name) && !isFieldTag(variant, name),
    ),
  ];
}

function writeTag(name: string, value: string): string {
  if (!TAG_NAME.test(name)) throw new Error(`${quote(name)} cannot name a PDN tag`);
  // PDN has no escape for a line break or any other control character.
  const text = value.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').replace(/["\\]/g, '\\$&');
  if (text.length > PDN_LIMITS.tagLength)
    throw new Error(`the ${name} tag is longer than ${PDN_LIMITS.tagLength} characters`);
  return `[${name} "${text}"]`;
}

/** Replays the moves, so that each is written with its whole route however it was spelled. */
function numberedMoves(rules: Rules, start: Position, moves: readonly string[]): string[] {
  const skipped = start.turn === 'first' ? 0 : 1;
  let position = start;
  return moves.map((text, index) => {
    if (isDrawn(position)) position = playOn(rules, position);
    const played = accepted(position.play(text), `ply ${index + 1}`);
    const { turn } = position;
    position = played.position;
    if (turn === 'first') return `${(index + skipped) / 2 + 1}. ${played.move}`;
    return index === 0 ? `1... ${played.move}` : played.move;
  });
}

function wrap(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last === undefined || last.length + 1 + word.length > LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}
