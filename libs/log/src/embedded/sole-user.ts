import { Logger } from '@nestjs/common';
import pg from 'pg';
import { BackgroundLoop } from '../background-loop.js';

/** Long enough for Postgres to notice that the process before this one was killed. */
const LOCK_WAIT_MS = 2_000;
const LOCK_NOT_AVAILABLE = '55P03';

/** Makes this process the only one that runs embedded on a database. Returns the way to let go. */
export async function becomeSoleUser(databaseUrl: string): Promise<() => Promise<void>> {
  let client: pg.Client;
  const lock = async () => {
    client = new pg.Client({
      connectionString: databaseUrl,
      lock_timeout: LOCK_WAIT_MS,
      keepAlive: true,
    });
    client.on('error', () => {});
    try {
      await client.connect();
      await client.query("SELECT pg_advisory_lock(hashtext('crownhead embedded log'))");
    } catch (error) {
      await client.end();
      if ((error as pg.DatabaseError).code !== LOCK_NOT_AVAILABLE) throw error;
      throw new Error('Another Crownhead is already running on this database.', { cause: error });
    }
    client.once('end', () => relocker.wake());
  };
  const relocker = new BackgroundLoop(new Logger('EmbeddedLog'), lock);
  await lock();
  return async () => {
    await relocker.stop();
    await client.end();
  };
}
