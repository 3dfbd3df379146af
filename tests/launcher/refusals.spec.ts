import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { findFreePorts, openDataFolder, type CommandRun } from '@crownhead/launcher';
import { mode } from '../support/servers.js';
import { cleanUp, LAUNCH, newDir, pidsIn, run } from './launcher.fixture.js';

afterEach(cleanUp);

async function refusalOf(command: CommandRun) {
  expect(await command.exited).toBe(1);
  expect(command.output().trimEnd().split('\n')).toHaveLength(1);
  return command.output();
}

test('a port in use gets one line, and nothing is left running', async () => {
  const [dir, port] = [newDir(), await findFreePorts()];
  const squatter = createServer().listen(port, '127.0.0.1').unref();
  await once(squatter, 'listening');
  expect(await refusalOf(run(LAUNCH, dir, port))).toMatch(new RegExp(`${port}.* in use`));
  squatter.close();
  await openDataFolder(dir, mode).then((folder) => folder.close());
  expect(pidsIn(dir)).toEqual({});
});

test('missing programs are all named, with what to install', async () => {
  const empty = newDir();
  const env = { PATH: empty, JAVA_HOME: empty };
  const line = await refusalOf(run('cluster', newDir(), await findFreePorts(), env));
  expect(line).toMatch(
    /Java 17 or later.*Redis.*apt-get install default-jre-headless.*redis-server/,
  );
});

test('a database asks for the version of Postgres that wrote it', async () => {
  const dir = newDir();
  await openDataFolder(dir, 'cluster').then((folder) => folder.close());
  mkdirSync(join(dir, 'postgres/data'), { recursive: true });
  writeFileSync(join(dir, 'postgres/data/PG_VERSION'), '99\n');
  expect(await refusalOf(run('cluster', dir, await findFreePorts()))).toContain('postgresql-99');
});

test('a folder of the other kind is refused', async () => {
  const dir = newDir();
  const other = mode === 'embedded' ? 'cluster' : 'embedded';
  await openDataFolder(dir, other).then((folder) => folder.close());
  expect(await refusalOf(run(LAUNCH, dir, await findFreePorts()))).toContain(`holds ${other} data`);
});

test('a file is no data folder', async () => {
  const file = join(newDir(), 'file');
  writeFileSync(file, '');
  expect(await refusalOf(run(LAUNCH, file, await findFreePorts()))).toContain(`Cannot use ${file}`);
});
