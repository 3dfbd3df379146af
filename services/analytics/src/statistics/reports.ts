import { BoundedPool, Database, type Sql } from '@crownhead/db';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import pg from 'pg';

const CONNECTIONS = 4;
/** Compiling a query, or sharing it among workers, costs more than it saves. */
const SETTINGS = `SET jit = off; SET max_parallel_workers_per_gather = 0;
  SET work_mem = '32MB'; SET statement_timeout = '10s'`;

/** Counts and sums are far below 2^53. */
const NUMBERS: number[] = [pg.types.builtins.INT8, pg.types.builtins.NUMERIC];
const types: pg.CustomTypesConfig = {
  getTypeParser: (type, format) =>
    NUMBERS.includes(type) ? Number : (pg.types.getTypeParser(type, format) as unknown),
};

/** Runs analysts' queries on a few connections of their own, so that no move waits for one. */
@Injectable()
export class Reports implements OnApplicationShutdown {
  private readonly pool: pg.Pool;

  constructor(@Inject(Database) db: Database) {
    this.pool = new BoundedPool({
      ...db.pool.options,
      max: CONNECTIONS,
      types,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
      onConnect: (client) => client.query(SETTINGS),
    });
    // A lost connection is replaced, or fails the query that is using it.
    this.pool.on('error', () => {});
    this.pool.on('connect', (client) => client.on('error', () => {}));
  }

  /** Not prepared, since the best plan depends on the values: a week or a year, any player or one. */
  async query<Row extends pg.QueryResultRow>({ text, values }: Sql): Promise<Row[]> {
    return (await this.pool.query<Row>(text, values)).rows;
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.end();
  }
}
