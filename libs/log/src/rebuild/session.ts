import type { Database, Sql } from '@crownhead/db';
import pg from 'pg';

/** A rebuild that freezes in its swap is thrown out after this long, and its locks with it. */
const IDLE_IN_TRANSACTION_MS = 10_000;

/**
 * The one connection that does a rebuild's work and holds its locks, so that it cannot lose them and
 * work on. Statements run in the order given, and none is prepared, since the tables grow fast.
 */
export class Session {
  private last: Promise<unknown> = Promise.resolve();

  private constructor(private readonly client: pg.Client) {}

  static async open(url: string): Promise<Session> {
    const client = new pg.Client({
      connectionString: url,
      application_name: 'crownhead rebuild',
      connectionTimeoutMillis: 5_000,
      idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS,
      keepAlive: true,
    });
    client.on('error', () => {});
    await client.connect();
    // Only the swap has to reach the disk, and it takes all that came before with it.
    await client.query('SET synchronous_commit = off; SET statement_timeout = 0; SET jit = off');
    return new Session(client);
  }

  run<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]> {
    const running = this.last.then(async () => (await this.client.query<Row>(text, values)).rows);
    this.last = running.catch(() => {});
    return running;
  }

  /** For code that expects a `Database`. It has no Prisma, whose statements could not be rewritten. */
  asDatabase(rewrite = (text: string) => text): Database {
    const query = async ({ text, values }: Sql) => this.run(rewrite(text), values);
    const client = { query: async (text: string) => this.run(rewrite(text)), release() {} };
    return { query, pool: { connect: () => Promise.resolve(client) } } as unknown as Database;
  }

  close(): Promise<void> {
    return this.client.end();
  }
}
