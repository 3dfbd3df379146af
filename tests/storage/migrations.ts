import { appendFile, cp, mkdir, mkdtemp, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '@crownhead/db';
import { projectFile } from '@crownhead/launcher';
import { execaNode } from 'execa';
import { MIGRATIONS } from './storage.fixture.js';

const FIRST = { '1_first': 'CREATE TABLE first ()' };
const SECOND = { '2_second': 'CREATE TABLE second ()' };
const THIRD = { '3_third': 'CREATE TABLE third ()' };

export function migrations(storage) {
  async function scratchFolder() {
    const folder = await mkdtemp(join(tmpdir(), 'crownhead-'));
    storage.afterTest(() => rm(folder, { recursive: true }));
    return folder;
  }

  async function apply(db, scripts) {
    const folder = await scratchFolder();
    for (const [name, script] of Object.entries(scripts)) {
      await mkdir(join(folder, name));
      await writeFile(join(folder, name, 'migration.sql'), script);
    }
    return migrate(db.url, folder);
  }

  async function tablesOf(db) {
    const { rows } = await db.pool.query(
      "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^_' ORDER BY 1",
    );
    return rows.map(({ tablename }) => tablename);
  }

  test("of many callers at once, one applies them, whatever the server's isolation", async () => {
    const { url } = await storage.emptyDatabase();
    const name = new URL(url).pathname.slice(1);
    await storage.query(`ALTER DATABASE ${name} SET default_transaction_isolation = serializable`);
    const applied = await Promise.all(Array.from({ length: 6 }, () => migrate(url, MIGRATIONS)));
    const names = (await readdir(MIGRATIONS)).filter((entry) => !entry.endsWith('.toml'));
    expect(applied.filter(({ length }) => length > 0)).toEqual([names.sort()]);
  });

  test('one that fails is named, and none of its run is applied', async () => {
    const db = await storage.emptyDatabase();
    await apply(db, FIRST);
    await expect(apply(db, { ...FIRST, ...SECOND, '3_third': 'DROP TABLE no' })).rejects.toThrow(
      'Migration 3_third failed: table "no" does not exist',
    );
    expect(await tablesOf(db)).toEqual(['first']);
    expect(await apply(db, { ...FIRST, ...SECOND, ...THIRD })).toEqual(['2_second', '3_third']);
  });

  test('an edited one is refused', async () => {
    const db = await storage.emptyDatabase();
    await apply(db, FIRST);
    await expect(apply(db, { '1_first': 'CREATE TABLE other ()', ...SECOND })).rejects.toThrow(
      'Migration 1_first changed after it was applied',
    );
    expect(await tablesOf(db)).toEqual(['first']);
  });

  test('an older version runs on a newer database, but one that has diverged is refused', async () => {
    const db = await storage.emptyDatabase();
    await apply(db, { ...FIRST, ...SECOND });
    expect(await apply(db, FIRST)).toEqual([]);
    expect(storage.complaints).toEqual(['A newer Crownhead has migrated this database: 2_second']);

    await expect(apply(db, { ...FIRST, ...THIRD })).rejects.toThrow(
      'Migration 3_third cannot follow 2_second, which another version of Crownhead applied',
    );
    expect(await tablesOf(db)).toEqual(['first', 'second']);
  });

  test('the journal takes each seq of a game once, and never changes it', async () => {
    const insert = "INSERT INTO game.events VALUES ('game', 1, 'original')";
    await storage.query(insert);
    await expect(storage.query(insert)).rejects.toThrow('duplicate key');
    for (const statement of [
      "UPDATE game.events SET body = 'forged'",
      `${insert} ON CONFLICT (game_id, seq) DO UPDATE SET body = 'forged'`,
      'DELETE FROM game.events',
      'TRUNCATE game.events',
    ])
      await expect(storage.query(statement)).rejects.toThrow('the journal is append-only');
    expect(await storage.query('SELECT body FROM game.events')).toEqual([{ body: 'original' }]);
  });

  describe('npm run schema', () => {
    const check = (root) =>
      execaNode(join(root, 'tools/schema/schema.mjs'), {
        env: { DATABASE_URL: storage.servers.databaseUrl },
        nodeOptions: [],
        reject: false,
      });

    test('finds that prisma/schema matches the migrations', async () => {
      expect(await check(projectFile('.'))).toMatchObject({
        exitCode: 0,
        stdout: 'The migrations match the schema.',
      });
    });

    test('fails on a model that no migration creates', async () => {
      const copy = await scratchFolder();
      for (const path of ['prisma', 'tools/schema'])
        await cp(projectFile(path), join(copy, path), { recursive: true });
      await symlink(projectFile('node_modules'), join(copy, 'node_modules'));
      const model = 'model Drift {\n  id Int @id\n  @@schema("game")\n}\n';
      await appendFile(join(copy, 'prisma/schema/game.prisma'), model);
      expect(await check(copy)).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining('CREATE TABLE "game"."Drift"'),
      });
    });
  });
}
