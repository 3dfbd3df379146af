import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findFreePorts, isRunning, waitUntil, type CommandRun } from '@crownhead/launcher';
import { mode } from '../support/servers.js';
import { cleanUp, LAUNCH, newDir, pidsIn, run } from './launcher.fixture.js';

const NAMES =
  mode === 'embedded'
    ? ['crownhead', 'postgres']
    : [
        'analytics',
        'auth',
        'bot',
        'clock',
        'crownhead',
        'game',
        'gateway',
        'kafka',
        'matchmaking',
        'postgres',
        'rating',
        'redis',
      ];
const CHILD = mode === 'embedded' ? 'postgres' : 'game';

// One system goes through these tests in order, because a start takes seconds.
const dir = newDir();
let port: number;
let launcher: CommandRun;

async function start() {
  launcher = run(LAUNCH, dir, port);
  await launcher.ready();
}
const isReady = () =>
  fetch(`http://127.0.0.1:${port}/readyz`).then(
    ({ ok }) => ok,
    () => false,
  );

beforeAll(async () => {
  port = await findFreePorts();
  await start();
});
afterAll(cleanUp);

test('it prints its address, and keeps the id of each process', async () => {
  expect(launcher.output()).toContain(`Crownhead is ready at http://127.0.0.1:${port}`);
  expect(await isReady()).toBe(true);
  const pids = pidsIn(dir);
  expect(Object.keys(pids).sort()).toEqual(NAMES);
  expect(pids.crownhead).toBe(launcher.pid);
  expect(Object.values(pids).every(isRunning)).toBe(true);
});

test('a second start is refused, even while the first is stopped, and disturbs nothing', async () => {
  const before = pidsIn(dir);
  process.kill(launcher.pid, 'SIGSTOP');
  const second = run(LAUNCH, dir, await findFreePorts());
  const exit = await second.exited;
  process.kill(launcher.pid, 'SIGCONT');
  expect(exit).toBe(1);
  expect(second.output()).toContain(`already running on ${dir} (process ${launcher.pid})`);
  expect(pidsIn(dir)).toEqual(before);
  expect(Object.values(before).every(isRunning)).toBe(true);
});

test('a killed process is restarted', async () => {
  const killed = pidsIn(dir)[CHILD];
  process.kill(killed, 'SIGKILL');
  await waitUntil('a new process', () => (pidsIn(dir)[CHILD] ?? killed) !== killed);
  await waitUntil('the system to be ready', isReady);
  expect(isRunning(pidsIn(dir)[CHILD])).toBe(true);
});

test('a start after kill -9 replaces the orphans, on the same ports', async () => {
  const settings = () => readFileSync(join(dir, 'servers.json'), 'utf8');
  const [orphans, before] = [Object.values(pidsIn(dir)), settings()];
  await launcher.stop('SIGKILL');
  expect(orphans.some(isRunning)).toBe(true);
  await start();
  expect(orphans.filter(isRunning)).toEqual([]);
  expect(settings()).toBe(before);
});

test('SIGTERM leaves no process, not even a stopped one', async () => {
  const pids = pidsIn(dir);
  process.kill(pids[CHILD], 'SIGSTOP');
  expect(await launcher.stop()).toBe(0);
  expect(Object.values(pids).filter(isRunning)).toEqual([]);
  expect(pidsIn(dir)).toEqual({});
});

test('SIGINT in the middle of a start leaves no process', async () => {
  const starting = run(LAUNCH, dir, port);
  await waitUntil('Postgres to be launched', () => 'postgres' in pidsIn(dir));
  const pids = Object.values(pidsIn(dir));
  expect(await starting.stop('SIGINT')).toBe(0);
  expect(pids.filter(isRunning)).toEqual([]);
  expect(pidsIn(dir)).toEqual({});
});
