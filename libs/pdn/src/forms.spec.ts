import { brief, read, readOne } from './games.fixture.js';

const MOVES = '32-28 19-23 28x19 14x23';
const BODY = '1. 32-28 19-23\n2. 28x19 14x23';
const GAME = `[Event "Club"]\n[Result "2-0"]\n\n${BODY} 2-0\n\n`;

describe('a file of two games', () => {
  const file = GAME + GAME;
  test.each([
    ['CRLF', file.replaceAll('\n', '\r\n')],
    ['CR', file.replaceAll('\n', '\r')],
    ['a BOM before each', `\uFEFF${GAME}\uFEFF${GAME}`],
    ['a Ctrl-Z at its end', `${file}\x1a`],
    ['every line followed by a blank one', file.replaceAll('\n', '\n\n')],
    ['all on one line', file.replaceAll('\n', ' ')],
    ['tabs', file.replaceAll(' ', '\t')],
    ['no-break spaces', file.replaceAll(' ', '\u00a0')],
    ['a title', `Club games (2023-24), rounds 1-3\n=====\n01.05.2024\n\n${file}`],
    ['a title that names a move', `Openings with 1. 32-28\n${file}`],
    ['headings and a footer', `1. Division\n${GAME}Round 2:\n${GAME}-- end --`],
    ['comments between', `{ one }\n${GAME}{ two }\n% three\n${GAME}{ four }`],
    ['a game commented out', `${GAME}{\n${GAME}}\n${GAME}`],
    ['a remark after the result', file.replaceAll('23 2-0', '23 2-0 (on time)')],
    ['a star after the result', file.replaceAll('23 2-0', '23 2-0 *')],
    ['stars as terminators', file.replaceAll('23 2-0', '23 *')],
    ['stars that touch the last move', file.replaceAll('23 2-0', '23*')],
    ['no terminators', file.replaceAll('23 2-0', '23')],
    ['no Result tags', file.replaceAll('[Result "2-0"]', '')],
    ['no tags', `${BODY} 2-0 ${BODY} 2-0`],
    ['tags in lower case', file.toLowerCase()],
    ['tags with no quotes', file.replaceAll('"', '')],
    ['tags with curly quotes', file.replace(/"(.*)"/g, '“$1”')],
  ])('reads the same with %s', (_, text) =>
    expect(read(text).map((game) => [game.index, brief(game), game.winner])).toEqual([
      [1, MOVES, 'first'],
      [2, MOVES, 'first'],
    ]),
  );
});

test.each([
  '32-28 19-23 28x19 14x23',
  '1.32-28 19-23 2.28x19 14x23',
  '01. 32 - 28 19- 23 02. 28 x 19 14x\n23',
  '1. 32–28 19−23 2. 28×19 14:23',
  '1. 32-28 19-23 2. 28X19 14х23',
  '1. 32-28! 19-23(?!) 2. 28x19 $7 14x23 !?',
  '1. 32-28* 19-23 2. 28x19* 14x23',
  '1. 32-28 {a (note} 1... 19-23 % 1-0 {\n2. 28x19 ; more\n2. ... 14x23',
  '1. 32-28 {[%clk 1:55:21] :-{ } 19-23 {or 1... 18-23} 2. 28x19 14x23',
  '1. 32-28 (1. 33-28 18-23 (1... 17-22 1-1) *) 19-23 (/FEN "W:W6:B45"/ 6-1) 28x19 14x23',
])('reads the main line of %j', (text) => expect(brief(readOne(text))).toBe(MOVES));

test('reads lettered squares in either case, joined or not', () =>
  expect(brief(readOne('1.c3d4 F6-E5 2. d4:f6 G7XE5', 'russian'))).toBe('c3-d4 f6-e5 d4xf6 g7xe5'));

test('moves that begin as results do are moves', () => {
  const game = readOne('[FEN "B:WK50:BK1,K2"] 1... 1-12 2. 50-45 2-07 3. 45-50 7-1 1-1');
  expect([brief(game), game.winner]).toEqual(['1-12 50-45 2-7 45-50 7-1', 'draw']);
});

test('games with no terminator end at move 1, or at a tag that opened the last one', () => {
  expect(read(`${BODY}\n1. 33-28`).map(brief)).toEqual([MOVES, '33-28']);
  expect(read('[FEN "W:W31:B1"]\n[FEN "W:W32:B2"]').map(({ record }) => record.fen)).toEqual([
    'W:W31:B1',
    'W:W32:B2',
  ]);
});

test.each([
  ['[Site "a \\"b\\" \\\\"]', 'a "b" \\'],
  ['[Site "The "Big" One"]', 'The "Big" One'],
  ['[Site "C:\\games\\"]', 'C:\\games\\'],
  ['[ Site  "two\nlines" ]', 'two\nlines'],
])('the tag %j holds %j', (tag, Site) =>
  expect(readOne(`${tag}\n[Round "1"] *`).record.tags).toEqual({ Site, Round: '1' }),
);

test.each(['', ' \n', 'Only a title', '{ only a comment }'])('%j holds no game', (text) =>
  expect(read(text)).toEqual([]),
);
