import { variants } from '@crownhead/rules';
import { brief, readOne } from './games.fixture.js';
import { writePdn } from './index.js';

const warningsOf = ({ warnings }) => warnings.map(({ code }) => code);

describe('which game', () => {
  test.each([
    ['[GameType "21"]', 'american'],
    ['[GameType "20,W,10,10,N1,0"]', 'international'],
    ['[GameType " 25, W, 8, 8, A0 "] [Variant "Standard"]', 'russian'],
    ['[Variant "English draughts"]', 'american'],
    ['[Variant "Filipino Dama"]', 'filipino'],
    ['[Variant "Cờ toán Việt Nam"]', 'co-toan'],
    ['[GameType "?"]', 'thai'],
  ])('%s is %s, with thai as the fallback', (tags, id) =>
    expect(readOne(tags, 'thai').record.variant.id).toBe(id),
  );

  test.each([
    ['[GameType "22"]', 'unsupported_variant', 'does not play Italian draughts'],
    ['[GameType "29,W,8,8,A0,0"]', 'unsupported_variant', 'does not play Czech draughts'],
    ['[GameType "20"] [Variant "Antidraughts"]', 'unsupported_variant', '"Antidraughts"'],
    ['[GameType "20,W,12,12,N2,0"]', 'unsupported_variant', '12×12'],
    ['[GameType "23,W,8,8,A0,0"] [FEN "W:W21:B1"]', 'unsupported_variant', 'white as the first'],
    ['[GameType "20"] [Variant "russian"]', 'conflicting_tags', 'but Variant names russian'],
    ['[GameType "twenty"]', 'bad_tag', 'GameType is a number'],
  ])('%s is %s, whatever the fallback', (tags, code, words) =>
    expect(readOne(tags).error).toMatchObject({ code, message: expect.stringContaining(words) }),
  );

  test('is never guessed from the moves', () =>
    expect(brief(readOne('1. 32-28 19-23 *', null))).toBe('variant_required line 1 ply 0'));

  test.each([
    ['[GameType "21"] [White "b"] [Black "a"]'],
    ['[GameType "23,W,8,8,A0,0"] [White "a"] [Black "b"]'],
    ['[Variant "pool"] [P1 "a"] [P2 "b"]'],
  ])('%s has a as the first mover', (tags) =>
    expect(readOne(tags).record.names).toEqual({ first: 'a', second: 'b' }),
  );
});

describe('the winner', () => {
  test.each([
    ['first', ['1-0', '2-0', '2 - 0', '1:0']],
    ['second', ['0-1', '0-2', '0–1']],
    ['draw', ['1/2-1/2', '1-1', '½-½', '0.5-0.5']],
    [null, ['*', '0-0']],
  ])('is %s after %j, in every variant', (winner, results) => {
    for (const { id } of variants)
      for (const result of results)
        for (const text of [`[Result "${result}"]`, `[Event ""] ${result}`])
          expect(readOne(text, id)).toMatchObject({ winner, warnings: [] });
  });

  const WON = '[FEN "W:W28:B23"] 1. 28x19';
  const REPEATED = `[FEN "W:WK50,36:BK1,15"] ${'50-45 1-6 45-50 6-1 '.repeat(2)}`;

  test.each([
    ['[Result "0-2"] 1. 32-28 2-0', 'second', 'second', ['result_mismatch']],
    ['[Result "*"] 1. 32-28 2-0', 'first', 'first', []],
    ['[Result "1+ - 1-"] 1. 32-28 *', null, null, ['unknown_result']],
    ['[FEN "W::."] 1-1', 'draw', 'draw', []],
    [`${WON} *`, 'first', null, []],
    [`${WON} 0-2`, 'first', 'second', ['result_mismatch']],
    [`${REPEATED} *`, 'draw', null, []],
    [`${REPEATED} 2-0`, 'first', 'first', []],
    [`${REPEATED} 36-31 *`, null, null, ['played_past_draw']],
  ])('of %s is %s, recorded as %s', (text, winner, recorded, warnings) => {
    const game = readOne(text);
    expect([game.winner, game.record.winner, warningsOf(game)]).toEqual([
      winner,
      recorded,
      warnings,
    ]);
  });

  test('a game played past a draw is written whole', () =>
    expect(readOne(writePdn(readOne(`${REPEATED} 36-31`).record)).plies).toBe(9));

  test('no move follows a win', () =>
    expect(brief(readOne(`${WON} 1-6`))).toBe('illegal_move line 1 ply 2'));
});

describe('a capture', () => {
  const american = (moves) => readOne(`[FEN "B:W6,7,14,15,32:B2"] ${moves}`, 'american');

  test.each([
    ['2x18 15-10', '2x9x18 15-10'],
    ['2x18 32-28 18-22 14-10', '2x11x18 32-28 18-22 14-10'],
    ['1. 2x9 9x18 32-28', '2x9x18 32-28'],
    ['1. 02x11 1. 11x18 32-28', '2x11x18 32-28'],
    ['2x9 32-28', 'capture_required line 1 ply 1'],
    ['2x18 15-10 18-14', 'illegal_move line 1 ply 3'],
  ])('in %s is read as %s', (moves, expected) => expect(brief(american(moves))).toBe(expected));

  test('that the later moves leave open is refused, with the candidates', () =>
    expect(american('2x18 32-28').error).toMatchObject({
      code: 'ambiguous_move',
      ply: 1,
      candidates: ['2x9x18', '2x11x18'],
    }));

  test('left open again and again is refused without trying every reading', () =>
    expect(american('2x18 /FEN "B:W6,7,14,15,32:B2"/ '.repeat(500)).error.code).toBe(
      'ambiguous_move',
    ));
});

describe('a position', () => {
  test.each([
    ['[FEN "W:W31-33,K5:B01,2."]', 'W:WK5,31,32,33:B1,2'],
    ['[FEN "?:W31:B1"]', 'W:W31:B1'],
    ['[FEN "?:W31:B1"] 1-6', 'W:W31:B6'],
    ['/FEN "B:W31:B1"/ 1... 1-6', 'W:W31:B6'],
    ['[FEN "W:W31:B1"] 31-26 /FEN "W::"/ 26-21', 'B:W21:B1'],
  ])('after %s is %s', (text, fen) => expect(readOne(text).position.fen()).toBe(fen));

  test('with a man on its far row has a king there, and says so', () => {
    const game = readOne('[FEN "W:W18,K15,1:B32,2."]', 'american');
    expect([game.record.fen, warningsOf(game)]).toEqual(['W:WK1,K15,18:B2,K32', ['man_crowned']]);
  });

  test('set up among the moves starts the record again', () => {
    const game = readOne('1. 32-28 19-23 /FEN "W:W31:B1"/\n1. 31-26 *');
    expect(game).toMatchObject({ plies: 3, record: { fen: 'W:W31:B1', moves: ['31-26'] } });
    expect(warningsOf(game)).toEqual(['position_set_up']);
  });
});
