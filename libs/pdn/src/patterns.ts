import { PDN_LIMITS } from './limits.js';

// Every repeat here is bounded, so that no match reaches past the scanner's lookahead.
const { raw } = String;
const GAP = raw`\s{0,8}`;
const DASH = '-–—−';
/** The last is Cyrillic, as a Russian keyboard types it. */
const CROSS = 'x×:х';
const LETTERED = raw`[a-z]\d\d?`;
const ANY_SQUARE = raw`[a-z]?\d\d?`;
const ROUTE = raw`${ANY_SQUARE}(?:${GAP}[${DASH}${CROSS}]${GAP}${ANY_SQUARE}){1,30}`;
const ANY_MOVE = raw`(?:${ROUTE}|${LETTERED}${LETTERED})(?![${DASH}\w.])`;
const HALF = raw`(?:1/2|½|0[.,]5)`;
const TO = raw` ?[${DASH}:] ?`;
/** No square is 0 and no step ends where it began, so none of these is a move. 1-10 and 2-07 are. */
const SCORE = raw`(?:${HALF}${TO}${HALF}|[012]${TO}0|0${TO}[12]|1 ?[${DASH}] ?1)(?![${DASH}${CROSS}\d])`;
const DOTS = raw`(?:\.{2,4}|…)`;
const NAME = raw`[a-z]\w{0,63}`;
const TAG_OPENING = raw`\[${GAP}${NAME}${GAP}"`;
const VALUE_LENGTH = `{0,${PDN_LIMITS.tagLength}}`;
const ESCAPED_VALUE = raw`(?:[^"\\\n]|\\[^\n])${VALUE_LENGTH}`;
const NUMBERED_MOVE = raw`\d\.{1,3}${GAP}(?:${ANY_SQUARE} ?[${DASH}${CROSS}] ?[a-z]?\d|${LETTERED})`;

const sticky = (source: string) => new RegExp(source, 'iy');

export const MOVE = sticky(ANY_MOVE);
export const SQUARES = new RegExp(ANY_SQUARE.replace('a-z', 'a-wyz'), 'gi');
export const RESULT = sticky(raw`\*|${SCORE}`);
export const MOVE_NUMBER = sticky(raw`\d{1,4}(?:\.{1,4}|…)`);
export const ELLIPSIS = sticky(DOTS);
/** A move's strength, or a numeric annotation glyph. */
export const ANNOTATION = sticky(raw`[!?]{1,16}|\([!?]{1,16}\)|\$\d{1,9}`);
export const SETUP = sticky(raw`/${GAP}(?:FEN${GAP})?"?([^"/\[]{1,1000}?)"?${GAP}/`);
export const WORD = sticky(raw`[^][^\s[{]{0,200}`);

export const TAG = sticky(raw`\[${GAP}(${NAME})${GAP}"(${ESCAPED_VALUE})"${GAP}\]`);
/** As typed by hand: bare quotes or a line break in the value, or a backslash at its end. */
export const LOOSE_TAG = sticky(raw`\[${GAP}(${NAME})${GAP}"([^[\]]${VALUE_LENGTH})"${GAP}\]`);
/** With no quotes, or with a word processor's. */
export const BARE_TAG = sticky(raw`\[(${NAME}) {1,8}['‘“„]?([^[\]"\n]{0,200}?)['’”“]?\]`);
export const BROKEN_TAG = sticky(
  raw`${TAG_OPENING}[^[\n]{0,${PDN_LIMITS.tagLength + 1}}|\[?${NAME} {1,8}[^[\]\n]{0,200}"\]`,
);

/** What a game with no tags begins with. */
export const MOVES_OPENING = sticky(
  raw`${ANY_MOVE}|\d{1,3}(?:\.{1,3}|…)${GAP}(?:${ANY_SQUARE} ?[${DASH}${CROSS}]|${LETTERED}|\d{3,4}\s|${DOTS}|[-{])|/FEN`,
);
/** The rest of a line, or as much as comes before a tag or a comment. */
export const PROSE = sticky(raw`[^](?:(?!${TAG_OPENING})[^\n{]){0,1000}`);
/** What a title never holds: a run of moves, or a control character. */
export const NOT_PROSE = new RegExp(raw`\d\.${GAP}${ANY_MOVE}\s+${ANY_MOVE}|[\0-\x08]`, 'i');

/** A brace, or a sign that a comment has run on into a game. A tag's value may hold braces. */
export const COMMENT_LANDMARK = new RegExp(
  raw`[{}]|${TAG_OPENING}${ESCAPED_VALUE}"${GAP}\]|${NUMBERED_MOVE}`,
  'gi',
);
/** Where reading resumes after a fault: at a tag, or at move 1 after a result or a blank line. */
export const NEXT_GAME = new RegExp(
  raw`(?=${TAG_OPENING})|(?:\*|\s${SCORE}|\n ?\n)\s{0,64}(?=(?=1\.[^.])${NUMBERED_MOVE})`,
  'gi',
);
