import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { findVariant } from '@crownhead/rules';
import { chooseMove } from '@crownhead/search';

const ENGINE = [fileURLToPath(new URL('../../tools/bin/crownhead.mjs', import.meta.url)), 'engine'];
const FORCED = 'B:W18,32:B14';

const run = (args, input, env = {}) =>
  spawnSync(process.execPath, [...ENGINE, ...args.split(' ')], {
    input,
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 26,
  });

/** Each question waits for its answer, so an answer that was not flushed would hang the test. */
function converse(args) {
  const child = spawn(process.execPath, [...ENGINE, ...args.split(' ')]);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    child,
    async ask(fen) {
      child.stdin.write(`${fen}\n`);
      return (await answers.next()).value;
    },
    end() {
      child.stdin.end();
      return once(child, 'exit');
    },
  };
}

test.each(['american', 'co-toan'])('plays a whole game of %s, a line at a time', async (id) => {
  const variant = findVariant(id);
  const engine = converse(`${id} --level hard --movetime 3`);
  let position = variant.start(variant.defaultOptions);
  while (!position.outcome) {
    const move = await engine.ask(position.fen());
    expect(position.legalMoves()).toContain(move);
    position = position.play(move).position;
  }
  expect(await engine.end()).toEqual([0, null]);
});

test('catches a flying king with three, inside the limit of 15 moves', async () => {
  // A solved win is played at once, so the long movetime is never used up.
  const engine = converse('russian --level hard --movetime 600000');
  const defence = { level: 'normal', now: () => 0, random: () => 0 };
  let position = findVariant('russian').fromFen('W:WKa1,Ke1,Kg1:BKh6', {}).position;
  while (!position.outcome) {
    const move =
      position.turn === 'first'
        ? await engine.ask(position.fen())
        : chooseMove(position, defence).move;
    position = position.play(move).position;
  }
  expect(position.outcome).toEqual({ winner: 'first', reason: 'no_moves' });
  await engine.end();
});

test('takes a file as people save it', () =>
  expect(run('american', `\uFEFF${FORCED}\r\n\r\n  \r\n ${FORCED.toLowerCase()} `)).toMatchObject({
    status: 0,
    stdout: '14x23\n14x23\n',
    stderr: '',
  }));

test('answers a bad line with an error, and goes on', () => {
  const lines = ['hello', 'B:W33:B1', 'B:W32:B', 'B'.repeat(100_000), FORCED];
  expect(run('american', lines.join('\n')).stdout.split('\n')).toEqual([
    expect.stringMatching(/^error: bad FEN: a FEN has 3 fields/),
    expect.stringMatching(/^error: bad FEN: "33" is not a square/),
    'error: the game is over: no_moves',
    'error: bad FEN: a FEN has at most 1000 characters',
    '14x23',
    '',
  ]);
});

test.each([
  ['chess', 'unknown variant "chess": choose one of american'],
  ['american --level expert', 'Allowed choices are easy, normal, hard'],
  ['american --movetime 1s', 'It must be a whole number'],
  ['american --movetime 0', '--movetime is from 1 to 600000 ms'],
])('engine %s is refused', (args, message) =>
  expect(run(args, '')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  }),
);

test('stops quietly when its reader goes', async () => {
  const { child } = converse('american');
  child.stdout.destroy();
  child.stdin.write(`${FORCED}\n`);
  expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], '']);
});

test('loads no NestJS', () => {
  const { stdout, stderr } = run('american', FORCED, { NODE_DEBUG: 'esm,module' });
  expect(stdout).toBe('14x23\n');
  expect(stderr).toContain('node_modules/commander');
  expect(stderr).not.toContain('@nestjs');
});
