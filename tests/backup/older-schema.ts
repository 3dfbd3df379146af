import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkBackup, restore } from '@crownhead/backup';
import { projectFile } from '@crownhead/launcher';
import { backupFile, readSample } from '../formats/sample.fixture.js';
import { holding } from './backup.fixture.js';

const SILENT = { expect() {}, advance() {}, tell() {} };
/** It can be right only if it runs after the rows are in. */
const LATER_MIGRATION = `
  ALTER TABLE auth.players ADD COLUMN letters int;
  UPDATE auth.players SET letters = length(nickname);
  ALTER TABLE auth.players ALTER letters SET NOT NULL`;

export function olderSchema(arena, scratch) {
  async function newTarget(name, gamePartitions) {
    await arena.query(`CREATE ROLE ${name} LOGIN PASSWORD '${name}'`);
    await arena.query(`CREATE DATABASE ${name} OWNER ${name}`);
    const parts = { pathname: `/${name}`, username: name, password: name };
    const { href: url } = Object.assign(new URL(arena.system.databaseUrl), parts);
    return { url, keysFolder: scratch('keys'), gamePartitions };
  }

  test('an older backup goes through later migrations, with more partitions and no superuser', async () => {
    const migrations = scratch('migrations');
    cpSync(projectFile('prisma/migrations'), migrations, { recursive: true });
    mkdirSync(join(migrations, '99990101000000_later'));
    writeFileSync(join(migrations, '99990101000000_later/migration.sql'), LATER_MIGRATION);
    const target = await newTarget('later', 6);
    await restore(await checkBackup(backupFile('first'), migrations), target, SILENT);

    const client = await holding(target.url, 'SELECT');
    const { rows } = await client.query(`
      SELECT (SELECT count(letters)::int FROM auth.players) AS players,
        (SELECT count(*)::int FROM log.partitions WHERE topic = 'game.events') AS partitions,
        (SELECT count(*)::int FROM reports.all_games) AS reported,
        nextval('auth.notices_position_seq') > (SELECT max(position) FROM auth.notices) AS ahead`);
    await client.end();
    const count = (table) => JSON.parse(readSample('first').tables[table]).length;
    expect(rows).toEqual([
      {
        players: count('auth.players'),
        partitions: 6,
        reported: count('analytics.games') - 2,
        ahead: true,
      },
    ]);
  });

  test("it replaces no key of another installation's", async () => {
    const target = await newTarget('keyed', 4);
    const secret = join(target.keysFolder, 'session.secret');
    mkdirSync(target.keysFolder);
    writeFileSync(secret, 'mine');
    const backup = await checkBackup(backupFile('first'), projectFile('prisma/migrations'));
    await expect(restore(backup, target, SILENT)).rejects.toThrow('is not a key of this backup');
    expect(readFileSync(secret, 'utf8')).toBe('mine');
  });
}
