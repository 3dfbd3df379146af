import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readPdn, writePdn } from '@crownhead/pdn';
import { findVariant } from '@crownhead/rules';

// The test files of the PDN 3.0 standard (github.com/wiegerw/pdn) state no licence, so they are
// kept outside the checkout.
const CORPUS = new URL('../../../../../shared/data/pdn/', import.meta.url);
const present = existsSync(CORPUS);
if (!present) console.warn('../shared/data/pdn is absent, so the PDN corpus is skipped.');

const read = (path, id) =>
  readPdn(readFileSync(new URL(path, CORPUS), 'utf8'), { variant: id && findVariant(id) });
const errorsOf = (games) => games.flatMap(({ error }) => (error ? [[error.line, error.code]] : []));

const ITALIAN = 'Campionato Assoluto 2005';
const SUCCEED = {
  american: {
    'OCA_2.0': 43,
    'Principles of Strategy': 16,
    'Tricks traps and shots': 91,
    beginner: 58,
    borderclassics: 183,
    bridges: 267,
    gem: 162,
    lpc: 100,
  },
  russian: { alphanumeric: 1 },
  international: {
    '090417ronde12': 7,
    'Cat.B1': 37,
    'Cat.D1': 19,
    DUTCH96H: 13,
    'PWCP 2a': 59,
    candidate95: 8,
    fen: 3,
    gameterminator: 1,
    kurnik: 4,
    linecomment: 1,
    movestrength: 1,
    'nk ronde 01': 7,
    'nk2003-amsterdam': 33,
    'rk ronde 12': 7,
    string: 1,
    unicode: 1,
    variation: 1,
    windragon: 1,
  },
};
const succeeding = Object.entries(SUCCEED).flatMap(([id, files]) =>
  Object.entries(files).map(([name, count]) => [name, count, id]),
);

(present ? describe : describe.skip)('the corpus in ../shared/data/pdn', () => {
  test('has no file in succeed/ that is left untested', () =>
    expect(readdirSync(new URL('succeed', CORPUS)).sort()).toEqual(
      [ITALIAN, ...succeeding.map(([name]) => name)].map((name) => `${name}.pdn`).sort(),
    ));

  test.each(succeeding)(
    'succeed/%s has %i games of %s that replay and round-trip',
    (name, count, id) => {
      const games = read(`succeed/${name}.pdn`, id);
      expect([games.length, errorsOf(games)]).toEqual([count, []]);
      const written = games.map(({ record }) => writePdn(record)).join('');
      expect(readPdn(written).map(({ record }) => record)).toEqual(
        games.map(({ record }) => record),
      );
    },
  );

  test.each([
    ['40Camp.DamaInternazionaleAssoluto', 'international', 45, [[226, 'missing_terminator']]],
    ['Cat.A1', 'international', 35, [[405, 'unexpected_text']]],
    [
      'Cat.C1',
      'international',
      46,
      [
        [579, 'missing_move'],
        [611, 'illegal_move'],
      ],
    ],
    ['abatsiev', 'russian', 56, [[595, 'unexpected_text']]],
    [
      'delfts',
      'international',
      2,
      [
        [26, 'unknown_result'],
        [53, 'unknown_result'],
      ],
    ],
    ['nested_comment', 'international', 1, [[1, 'unexpected_text']]],
  ])('fail/%s has its faults named, and its other games kept', (name, id, count, errors) => {
    const games = read(`fail/${name}.pdn`, id);
    expect([games.length, errorsOf(games)]).toEqual([count, errors]);
  });

  test.each([
    [`succeed/${ITALIAN}`, 53, []],
    ['fail/mrdrcd07', 72, [198, 326, 583].map((line) => [line, 'missing_move'])],
  ])('%s is parsed, and not judged as one of our games', (name, count, faults) => {
    const games = read(`${name}.pdn`);
    const refused = games.filter(({ error }) => /not play Italian, Czech/.test(error.message));
    expect(refused).toHaveLength(count - faults.length);
    expect(errorsOf(games).filter(([, code]) => code !== 'variant_required')).toEqual(faults);
  });
});
