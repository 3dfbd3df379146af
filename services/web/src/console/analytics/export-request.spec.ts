import { execFileSync } from 'node:child_process';
import { commandOf, exportIn } from './export-request.js';

const URL = 'http://127.0.0.1:3000';

test('with no choices, the export is of games, for a spreadsheet', () => {
  expect(commandOf(exportIn({}), URL)).toBe(
    `crownhead export games --output games.csv --url ${URL}`,
  );
});

test('the command has every filter', () => {
  const query = {
    ...{ rows: 'moves', format: 'parquet', from: '2030-01-01', to: '2030-01-31' },
    ...{ timeZone: 'Asia/Manila', variant: 'thai', mode: 'quick', playerId: 'p1' },
    ...{ includeComputer: 'true', includeVoided: 'true', changedSince: 'w0123abcd-7' },
  };
  expect(commandOf(exportIn(query), URL)).toBe(
    'crownhead export moves --output moves-thai-from-2030-01-01-to-2030-01-31-changes.parquet ' +
      '--from 2030-01-01 --to 2030-01-31 --time-zone Asia/Manila --variant thai --mode quick ' +
      `--player p1 --include-computer --include-voided --changed-since w0123abcd-7 --url ${URL}`,
  );
});

test('moves have no PDN', () => {
  expect(exportIn({ rows: 'moves', format: 'pdn' }).format).toBe('csv');
});

test('text from the address stays one word in a shell', () => {
  const variant = `../it's $HOME; "a" *`;
  const script = `crownhead() { printf '%s\\n' "$@"; }; ${commandOf(exportIn({ variant }), URL)}`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' }).split('\n').slice(2, 6)).toEqual([
    ...['--output', 'games-___it_s__HOME___a___.csv'],
    ...['--variant', variant],
  ]);
});
