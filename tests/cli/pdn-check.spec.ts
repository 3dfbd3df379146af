import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../../tools/bin/crownhead.mjs', import.meta.url));
const CHECK = [BIN, 'pdn', 'check'];
const cwd = mkdtempSync(join(tmpdir(), 'crownhead test '));
afterAll(() => rmSync(cwd, { recursive: true }));

const WON = '[Event "Café"]\n[GameType "21"]\n[FEN "B:W6:B2"]\n1. 2x9 1-0\n';
const FILES = {
  'won.pdn': WON,
  'club.pdn': `\uFEFFClub night\n\n${WON}1. 11-15 22-18\n2. 9-13 *\n11-15 1-1`.replaceAll(
    '\n',
    '\r\n',
  ),
  'latin.pdn': Buffer.from(WON.replace('2x9', '2\x969'), 'latin1'),
  'wide.pdn': Buffer.from(`\uFEFF${WON}`, 'utf16le'),
  'long.pdn': WON.repeat(20_000),
  'empty.pdn': '',
};
beforeAll(() =>
  Object.entries(FILES).forEach(([name, data]) => writeFileSync(join(cwd, name), data)),
);

function check(args, env = {}) {
  const options = { cwd, encoding: 'utf8', env: { ...process.env, ...env } };
  return spawnSync(process.execPath, [...CHECK, ...args.split(' ')], options);
}
const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const won = {
  index: 1,
  ok: true,
  variant: 'american',
  plies: 1,
  fen: 'W:W:B9',
  winner: 'first',
  drawn: false,
};

test('prints a JSON line a game, and exits 1 if one is bad', () => {
  const run = check('club.pdn --variant american --json');
  const message = '"9-13": a capture is compulsory: 15x22';
  const error = { code: 'capture_required', message, ply: 3, line: 8, candidates: ['15x22'] };
  expect(linesOf(run)).toEqual([
    won,
    { index: 2, ok: false, error },
    { ...won, index: 3, fen: expect.stringContaining(',12,15'), winner: null, drawn: true },
  ]);
  expect([run.status, run.stderr]).toEqual([1, '']);
});

test('prints lines for a person without --json', () =>
  expect(check('club.pdn --variant american').stdout).toBe(
    `club.pdn:3: game 1: ok: american, 1 ply, black won
club.pdn:8: game 2: error at ply 3: "9-13": a capture is compulsory: 15x22 [capture_required]
club.pdn:9: game 3: ok: american, 1 ply, drawn
3 games, 1 bad
`,
  ));

test.each(['won.pdn', 'latin.pdn --encoding windows-1252', 'wide.pdn --encoding utf-16le'])(
  '%s is read, and exits 0',
  (args) => {
    const run = check(`${args} --json`);
    expect([run.status, linesOf(run)]).toEqual([0, [won]]);
  },
);

test.each([
  ['lost.pdn', 'there is no file "lost.pdn"'],
  ['.', 'is a folder'],
  ['empty.pdn', 'holds no games'],
  ['won.pdn --variant italian', 'unknown variant "italian"'],
  ['won.pdn --encoding klingon', 'unknown encoding "klingon"'],
  ['latin.pdn', 'is not utf-8 text: name its encoding with --encoding'],
])('%s gets one line, and exits 2', (args, message) => {
  const { status, stdout, stderr } = check(`${args} --json`);
  expect([status, stdout, stderr.split('\n')]).toEqual([
    2,
    '',
    [expect.stringContaining(message), ''],
  ]);
});

test('stops quietly when its reader has gone', async () => {
  const child = spawn(process.execPath, [...CHECK, 'long.pdn', '--json'], { cwd });
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], '']);
});

test('loads no NestJS', () => {
  const { stderr } = check('won.pdn', { NODE_DEBUG: 'esm,module' });
  expect(stderr).toContain('node_modules/commander');
  expect(stderr).not.toContain('@nestjs');
});
