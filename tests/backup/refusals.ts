import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backupFile, readSample } from '../formats/sample.fixture.js';
import { expectRefusal } from './backup.fixture.js';

export function refusals(arena, scratch) {
  const file = backupFile('first');

  test('a file that is cut short, or too few partitions, is refused before a folder is made', async () => {
    const [short, folder] = [scratch('short.tar.gz'), scratch('data')];
    writeFileSync(short, readFileSync(file).subarray(0, -1));
    await Promise.all([
      expectRefusal(['restore', short, `--data=${folder}`], /cut short/),
      expectRefusal(
        ['restore', file, `--data=${folder}`],
        /needs 4 partitions, but CROWNHEAD_PARTITIONS is 2/,
        {
          CROWNHEAD_PARTITIONS: '2',
        },
      ),
    ]);
    expect(existsSync(folder)).toBe(false);
  });

  test('a target that runs, or is not empty, is left as it was', async () => {
    const { dataDir, databaseUrl } = arena.system;
    const players = await arena.query('SELECT id FROM auth.players ORDER BY id');
    await Promise.all([
      expectRefusal(['restore', file, `--data=${dataDir}`], /already running/),
      expectRefusal(['restore', file, `--data=${scratch('data')}`], /database is not empty/, {
        DATABASE_URL: databaseUrl,
      }),
    ]);
    expect(await arena.query('SELECT id FROM auth.players ORDER BY id')).toEqual(players);
  });

  test("a backup replaces no file, takes no other installation's keys, and leaves no draft", async () => {
    const { dataDir } = arena.system;
    const [folder, keys] = [scratch('backups'), scratch('keys')];
    mkdirSync(folder);
    writeFileSync(join(folder, 'taken'), 'mine');
    cpSync(join(dataDir, 'keys/session.secret'), join(keys, 'session.secret'));
    writeFileSync(join(keys, 'journal.pem'), readSample('first').files['keys/journal.pem']);
    const backup = (name) => ['backup', join(folder, name), `--data=${dataDir}`];
    await Promise.all([
      expectRefusal(backup('taken'), /exists already/),
      expectRefusal(backup('new'), /not those of this database/, { CROWNHEAD_KEYS: keys }),
    ]);
    expect(readdirSync(folder)).toEqual(['taken']);
    expect(readFileSync(join(folder, 'taken'), 'utf8')).toBe('mine');
  });
}
