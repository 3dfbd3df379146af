import { readdirSync } from 'node:fs';
import { migrate } from '@crownhead/db';
import { projectFile, runCommand, waitUntil } from '@crownhead/launcher';
import { backupFile, readSample } from '../formats/sample.fixture.js';
import { serverVariables, settle } from '../projections/projections.fixture.js';
import { mode, startServers } from '../support/servers.js';
import { expectRefusal, holding, succeeds } from './backup.fixture.js';

/** A restore's last statement drops a function, and with this has to wait there. */
const HOLD_AT_THE_END = `
  SELECT pg_advisory_lock(7);
  CREATE FUNCTION wait() RETURNS event_trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_advisory_xact_lock(7); END';
  CREATE EVENT TRIGGER wait ON ddl_command_end WHEN TAG IN ('DROP FUNCTION') EXECUTE FUNCTION wait()`;
const IS_HELD = "SELECT FROM pg_locks WHERE locktype = 'advisory' AND objid = 7 AND NOT granted";

/** The first release's backup, on servers that the environment names. */
export function interrupted(scratch) {
  const [file, sample] = [backupFile('first'), readSample('first')];
  const keys = scratch('keys');
  const folder = mode === 'embedded' ? [`--data=${scratch('data')}`] : [];
  const args = ['restore', file, ...folder];
  let servers, env, client;
  beforeAll(async () => {
    servers = await startServers();
    env = { ...serverVariables(servers), CROWNHEAD_KEYS: keys };
    client = await holding(servers.databaseUrl, HOLD_AT_THE_END);
  });
  afterAll(async () => {
    await client?.end();
    await servers?.stop();
  });

  test('a restore that is killed leaves nothing that starts, and can be run again', async () => {
    const run = runCommand(args, env);
    const isHeld = async () => (await client.query(IS_HELD)).rowCount > 0;
    await waitUntil('the restore to be nearly done', isHeld, 120_000);
    await run.stop('SIGKILL');
    await client.query(`
      SELECT pg_terminate_backend(pid, 60000) FROM pg_locks WHERE objid = 7 AND NOT granted;
      DROP EVENT TRIGGER wait`);
    await expect(migrate(servers.databaseUrl, projectFile('prisma/migrations'))).rejects.toThrow(
      'Run "crownhead restore" again',
    );

    const { records } = await succeeds(args, env);
    const logged = JSON.parse(sample.tables['log.partitions']);
    const sizes = await settle({ system: servers });
    for (const topic of ['game.events', 'game.lifecycle', 'rating.events', 'auth.events'])
      expect([topic, sizes[topic]]).toEqual([
        topic,
        logged.filter((row) => row.topic === topic).reduce((sum, row) => sum + row.end_offset, 0),
      ]);
    expect(records).toBeGreaterThan(sizes['game.events']);
    const { rows } = await client.query('SELECT * FROM game.events');
    expect(rows).toHaveLength(JSON.parse(sample.tables['game.events']).length);
    expect(readdirSync(keys).map((name) => `keys/${name}`)).toEqual(
      Object.keys(sample.files).filter((name) => name.startsWith('keys/')),
    );
    await expect(client.query('DELETE FROM game.events')).rejects.toThrow('append-only');
  });

  if (mode === 'cluster') {
    test('a Kafka that has records is refused, and so is a service on a database of its own', async () => {
      await client.query('CREATE DATABASE other');
      const other = Object.assign(new URL(servers.databaseUrl), { pathname: '/other' }).href;
      await client.query('DELETE FROM rating.partitions');
      await Promise.all([
        expectRefusal(args, /Kafka is not empty/, { ...env, DATABASE_URL: other }),
        expectRefusal(['backup', scratch('split')], /rating service has never run on this/, env),
      ]);
    });
  }
}
