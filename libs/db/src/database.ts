import { Logger } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { BoundedPool } from './bounded-pool.js';
import { Prisma, PrismaClient } from './generated/client.js';

export const { sql, raw, join } = Prisma;
export type Sql = Prisma.Sql;

/** Below a consumer's session time, so that a frozen process holds no lock when its work moves. */
const IDLE_IN_TRANSACTION_MS = 2_500;
const QUERY_TIMEOUT_MS = 15_000;

/** Prisma for ordinary work, and prepared statements on the same pool for the path of a move. */
export class Database {
  readonly pool: pg.Pool;
  private readonly statementNames = new Map<string, string>();
  private client?: PrismaClient;

  constructor(readonly url: string) {
    this.pool = new BoundedPool({
      connectionString: url,
      max: 10,
      connectionTimeoutMillis: 5_000,
      idleTimeoutMillis: 60_000,
      query_timeout: QUERY_TIMEOUT_MS,
      idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS,
      keepAlive: true,
      // An acknowledged move must be on disk, whatever the server's own default is. As a
      // start-up option, this would be replaced by any `options` in the address.
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
      onConnect: (client) => client.query('SET synchronous_commit = on'),
    });
    const logger = new Logger('Postgres');
    this.pool.on('error', (error) => {
      if (!this.pool.ending) logger.warn(`An idle connection was lost: ${error.message}`);
    });
    // The pool does not listen on a client that is checked out. Its next query fails instead.
    this.pool.on('connect', (client) => client.on('error', () => {}));
  }

  get prisma(): PrismaClient {
    return (this.client ??= new PrismaClient({ adapter: new PrismaPg(this.pool) }));
  }

  /** Each distinct text is prepared once on each connection, so values belong in parameters. */
  async query<Row extends pg.QueryResultRow>(
    { text, values }: Sql,
    on: pg.Pool | pg.PoolClient = this.pool,
  ): Promise<Row[]> {
    let name = this.statementNames.get(text);
    if (!name) this.statementNames.set(text, (name = `s${this.statementNames.size}`));
    return (await on.query<Row>({ name, text, values })).rows;
  }

  async close(): Promise<void> {
    await this.client?.$disconnect();
    await this.pool.end();
  }
}

/** Many texts as one parameter, with none of an array's escaping. No text may hold a line feed. */
export const textArray = (texts: readonly string[]): Sql =>
  sql`string_to_array(${texts.join('\n')}, chr(10))`;
