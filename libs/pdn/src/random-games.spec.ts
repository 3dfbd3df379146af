import { variants } from '@crownhead/rules';
import fc from 'fast-check';
import { brief, playOut, readInChunks } from './games.fixture.js';
import { PDN_ERROR_CODES, readPdn, writePdn } from './index.js';

const SEED = 20_120_201;
const PIECES = [...'{}()[]"\\/*%;$!?.-x: \n\r\0é', '1-0', '1.', '...', '[FEN "', '[A "b"]', 'a1'];
const text = fc.oneof(
  fc.string({ unit: 'grapheme' }).filter((name) => !/[\p{Cc}\u2028\u2029]/u.test(name)),
  fc.string({ unit: fc.constantFrom(...PIECES.filter((piece) => piece >= ' ')) }),
);
const chunkSizes = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 });
const OPTION_VALUES = {
  pointsToWin: fc.constantFrom(10, 15, 20, null),
  menCaptureBackward: fc.boolean(),
  flyingKings: fc.boolean(),
};

const recordsOf = (variant) =>
  fc
    .record({
      options: fc.record(
        Object.fromEntries(
          Object.keys(variant.defaultOptions).map((key) => [key, OPTION_VALUES[key]]),
        ),
      ),
      choices: fc.array(fc.nat(999), { minLength: 8 }),
      skipped: fc.oneof(fc.constant(0), fc.nat(40)),
      plies: fc.nat(200),
      winner: fc.constantFrom('first', 'second', 'draw', null),
      names: fc.record({ first: text, second: text }, { requiredKeys: [] }),
      tags: fc.record({ Event: text, Annotator: text }, { requiredKeys: [] }),
    })
    .map(({ options, choices, skipped, plies, ...rest }) => {
      const opening = variant.start(options);
      const fen = skipped > 0 ? playOut(opening, choices, skipped).position.fen() : undefined;
      const start = fen ? variant.fromFen(fen, options).position : opening;
      return { variant, options, fen, moves: playOut(start, choices, plies).moves, ...rest };
    });

const plain = (record) => ({ ...record, variant: record.variant.id });
const seen = (game) => [game.index, game.line, brief(game), game.error, game.warnings];

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom('', ...PIECES)), {
  minLength: 1,
  maxLength: 6,
});
const mutate = (file, changes) =>
  changes.reduce((before, [place, cut, piece]) => {
    const at = place % (before.length + 1);
    return before.slice(0, at) + piece + before.slice(at + cut);
  }, file);

describe.each(variants.map((variant) => [variant.id, variant]))('%s', (_, variant) => {
  const records = recordsOf(variant);

  test('export then import gives the same games, however the text is cut', () =>
    fc.assert(
      fc.property(fc.array(records, { minLength: 1, maxLength: 3 }), chunkSizes, (games, sizes) => {
        const file = games.map(writePdn).join('');
        const back = readInChunks(file.replaceAll('\n', '\r\n'), sizes);
        expect(back.map((game) => game.error ?? plain(game.record))).toEqual(games.map(plain));
        expect(file).not.toMatch(/^[^[\n].{79}/m);
      }),
      { seed: SEED, numRuns: 20 },
    ));

  test('a mutated game gives an error or a game, and the next game is kept', () => {
    const samples = fc.sample(records, { seed: SEED, numRuns: 5 }).map(writePdn);
    const next = '\n\n*\n[Event "next"] [GameType "21"]\n1. 11-15 {c} *';
    const codes = new Set();
    fc.assert(
      fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
        const file = mutate(sample, changes) + next;
        const games = readPdn(file, { variant });
        expect(brief(games.at(-1))).toBe('11-15');
        for (const { ok, record, error } of games) {
          if (ok) expect(readPdn(writePdn(record))[0].record.moves).toEqual(record.moves);
          else {
            expect(PDN_ERROR_CODES).toContain(error.code);
            expect(error.line).toBeLessThanOrEqual(file.split(/\r\n?|\n/).length);
            codes.add(error.code);
          }
        }
      }),
      { seed: SEED, numRuns: 150 },
    );
    expect(codes.size).toBeGreaterThan(3);
  });
});

test('a damaged file far longer than the lookahead reads the same, however it is cut', () => {
  const games = fc.sample(fc.oneof(...variants.map(recordsOf)), { seed: SEED, numRuns: 20 });
  const samples = games.map((game) => writePdn({ ...game, moves: game.moves.slice(0, 12) }));
  const file = fc
    .sample(edits, { seed: SEED, numRuns: 1_500 })
    .map(
      (changes, index) => `${mutate(samples[index % 20], changes)}% ${'c'.repeat(index % 500)}\r\n`,
    )
    .join('');
  expect(file.length).toBeGreaterThan(600_000);
  const whole = readPdn(file).map(seen);
  for (const sizes of [[1], [4_093, 7], [65_536]])
    expect(readInChunks(file, sizes).map(seen)).toEqual(whole);
});
