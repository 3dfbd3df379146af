import { brief, read, readInChunks, readOne } from './games.fixture.js';
import { PDN_LIMITS, PdnReader } from './index.js';

const GOOD = '[Event "a}"]\n1. 32-28 {fine} 19-23 (18-23) *\n';
const between = (bad) => `${GOOD}[Event "bad"]\n${bad}\n\n${GOOD}`;

describe.each([
  ['1. 32-28 19-23\n2. 28-22 *', 'capture_required line 5 ply 3'],
  ['1. 32-28 19-25 *', 'illegal_move line 4 ply 2'],
  ['1. 32-28 32-27 *', 'illegal_move line 4 ply 2'],
  ['1. 32-28 28-23 *', 'illegal_move line 4 ply 2'],
  ['1. 32-28 oops 19-23 1-0', 'unexpected_text line 4 ply 2'],
  ['1. 32-28 - 2. 33-29 *', 'unexpected_text line 4 ply 2'],
  ['1. 32-28 { a { b } } 19-23 *', 'unexpected_text line 4 ply 2'],
  ['1. 32-28 ) 19-23 *', 'unexpected_text line 4 ply 2'],
  ['oops\n[Round "1"]\n1. 32-28 *', 'unexpected_text line 4 ply 0'],
  ['1. 32-28 { open\n19-23 *', 'unclosed_comment line 4 ply 2'],
  ['1. 32-28 { open 19-23 2. 28x19 {won} 2-0', 'unclosed_comment line 4 ply 2'],
  ['1. 32-28 (33-28 (34-30)\n19-23 *', 'unclosed_variation line 4 ply 2'],
  ['[White "open]\n[Black "b"]\n1. 32-28 *', 'bad_tag line 4 ply 0'],
  ['[White "open\n1. 32-28 *', 'bad_tag line 4 ply 0'],
  ['[White "a"\n[Black "b"]\n1. 32-28 *', 'bad_tag line 4 ply 0'],
  ['White "a"]\n1. 32-28 *', 'bad_tag line 4 ply 0'],
  ['[Result "2-0"]\n[Result "0-2"] *', 'conflicting_tags line 5 ply 0'],
  ['1. 32-28 19-23 2. 2-0', 'missing_move line 4 ply 3'],
  ['[Result "2-0"]\n1. 32-28 19-23', 'missing_terminator line 5 ply 3'],
  ['[Result "4-6"]\n1. 32-28 19-23 4-6', 'unknown_result line 5 ply 3'],
  ['[FEN "W:W51:B1"]\n*', 'invalid_fen line 4 ply 0'],
  ['[Variant "co-toan"]\n[PointsToWin "7"] *', 'invalid_options line 5 ply 0'],
])('%j', (bad, error) =>
  test.each(['\n', '\r\n', '\r'])(`is ${error}, and its neighbours are kept (%j)`, (lineEnd) =>
    expect(read(between(bad).replaceAll('\n', lineEnd)).map(brief)).toEqual([
      '32-28 19-23',
      error,
      '32-28 19-23',
    ]),
  ),
);

test.each([
  ['1. 32-28 { open', 'unclosed_comment line 1 ply 2'],
  ['1. 32-28 ( 33-28', 'unclosed_variation line 1 ply 2'],
  ['1. 32-28 oops', 'unexpected_text line 1 ply 2'],
  ['Game one: 1. 32-28 19-23', 'unexpected_text line 1 ply 0'],
])('%j is reported at the end of a file, and before a game with no tags', (bad, error) => {
  expect(read(bad).map(brief)).toEqual([error]);
  expect(read(`${bad} 2-0\n1. 33-28 {c} *`).map(brief)).toEqual([error, '33-28']);
});

test("a file's text is harmless in a message", () =>
  expect(readOne('1. 32-28 \x1b\x9b\u202e').error.message).toMatch(/^[^\p{Cc}\p{Cf}]+$/u));

describe('limits', () => {
  const { commentLength, gameLength, plies, tagLength, tags, variationDepth } = PDN_LIMITS;
  const shuffle = ['50-45', '1-6', '45-50', '6-1'];
  const many = (count, write) =>
    Array.from({ length: count }, (_, index) => write(index)).join(' ');
  const filler = `{${'c'.repeat(998)}}`;

  test.each([
    ['comment', commentLength, (size) => `1. 32-28 {${'c'.repeat(size)}} *`],
    ['tag', tagLength, (size) => `[Site "${'s'.repeat(size)}"]\n1. 32-28 *`],
    ['tags', tags, (size) => `${many(size - 1, (index) => `[T${index} ""]`)} 1. 32-28 *`],
    ['deep', variationDepth, (size) => `1. 32-28 ${'('.repeat(size)}33-28${')'.repeat(size)} *`],
    ['plies', plies, (size) => `[FEN "W:WK50:BK1"] ${many(size, (ply) => shuffle[ply % 4])} *`],
    ['game', gameLength / 1_000 - 1, (size) => `1. 32-28 ${filler.repeat(size)} *`],
  ])('%s: %i is read, and one more is refused', (word, most, write) => {
    expect(read(between(write(most))).map(({ ok }) => ok)).toEqual([true, true, true]);
    const games = readInChunks(between(write(most + 1)), [65_536]);
    expect(games.map(({ error }) => error.code)).toEqual([
      'variant_required',
      'limit_exceeded',
      'variant_required',
    ]);
    expect(games[1].error.message).toContain(word);
  });

  test.each(['(', '{', '32-28 ', '{} '])('an endless run of %j is refused midway', (unit) => {
    const games = [];
    new PdnReader((game) => games.push(game)).push(`1. 32-28 ${unit.repeat(3e6 / unit.length)}`);
    expect(games.map(({ error }) => error.code)).toEqual(['limit_exceeded']);
  });
});
