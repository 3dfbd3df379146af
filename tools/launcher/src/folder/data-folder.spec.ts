import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Program } from '../processes/child.js';
import { isRunning } from '../processes/identity.js';
import { supervise } from '../processes/supervisor.js';
import { waitUntil } from '../wait-until.js';
import { openDataFolder, type DataFolder } from './data-folder.js';
import { logFile, readPid } from './layout.js';
import { LARGEST_LOG_BYTES } from './log-rotation.js';
import { metricsPortOf } from './metrics-targets.js';

let parent: string;
let opened: DataFolder[];

beforeEach(() => {
  parent = mkdtempSync(join(tmpdir(), 'crownhead-'));
  opened = [];
});
afterEach(async () => {
  await Promise.all(opened.map((folder) => folder.close()));
  rmSync(parent, { recursive: true });
});

async function open(name = 'data') {
  const folder = await openDataFolder(join(parent, name), 'embedded');
  opened.push(folder);
  return folder;
}

const script = (source: string): Program => ({
  name: 'script',
  role: 'service',
  command: '/bin/sh',
  args: ['-c', source],
  cwd: parent,
  ending: { signal: 'SIGTERM', graceMs: 100 },
});

test('of many who open a folder at once, one gets it, and another after it closes', async () => {
  await Promise.allSettled(Array.from({ length: 8 }, () => open()));
  expect(opened).toHaveLength(1);
  await opened[0].close();
  await expect(open()).resolves.toBeDefined();
});

test('a later process with the id of a dead owner does not hold the lock', async () => {
  const owners = join((await open()).path, 'run/owners');
  const file = join(owners, readdirSync(owners)[0]);
  const record = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, JSON.stringify({ ...record, start: 'long ago' }));
  await expect(open()).resolves.toBeDefined();
});

test('opening a copy of a folder in use leaves the processes of the original alone', async () => {
  const original = await open();
  await supervise(original, script('exec sleep 60'), async () => true);
  const pid = readPid(original.path, 'script')!;
  cpSync(original.path, join(parent, 'copy'), { recursive: true });
  await open('copy');
  expect(isRunning(pid)).toBe(true);
});

test("someone else's database is not taken over", async () => {
  mkdirSync(join(parent, 'data/postgres'), { recursive: true });
  await expect(open()).rejects.toThrow('was not made by Crownhead');
});

test('closing kills a child that ignores its signal', async () => {
  const folder = await open();
  const stubborn = script('trap "" TERM; : >deaf; exec sleep 60');
  await supervise(folder, stubborn, async () => existsSync(join(parent, 'deaf')));
  const pid = readPid(folder.path, 'script')!;
  await folder.close();
  expect(isRunning(pid)).toBe(false);
});

test('a program that never starts is given up, with its own words', async () => {
  const broken = script('echo "error: no such setting"; exit 3');
  await expect(supervise(await open(), broken, async () => false)).rejects.toThrow(
    'script ended (exit code 3): error: no such setting',
  );
});

test('a large log is set aside while its program goes on writing', async () => {
  const folder = await open();
  const log = logFile(folder.path, 'script');
  const talker = script(
    `head -c ${LARGEST_LOG_BYTES} /dev/zero; until [ -e go ]; do sleep 0.1; done; echo on; exec sleep 60`,
  );
  await supervise(folder, talker, async () => existsSync(`${log}.1`));
  writeFileSync(join(parent, 'go'), '');
  await waitUntil('the next line', () => readFileSync(log, 'utf8') === 'on\n');
  expect(statSync(`${log}.1`).size).toBe(LARGEST_LOG_BYTES);
});

test('a folder from before metrics gains a port for them, keeps it, and loses nothing', async () => {
  const { path } = await open();
  const read = (file) => JSON.parse(readFileSync(join(path, file), 'utf8'));
  const before = { ports: { postgres: 20_001 }, passwords: { postgres: 'kept' } };
  writeFileSync(join(path, 'servers.json'), JSON.stringify(before));
  const port = await metricsPortOf(path, 'crownhead');
  expect(read('servers.json')).toMatchObject({
    ...before,
    ports: { postgres: 20_001, 'crownhead-metrics': port },
  });
  expect(read('run/metrics-targets.json')).toEqual([
    { targets: [`127.0.0.1:${port}`], labels: { instance: 'crownhead' } },
  ]);
});
