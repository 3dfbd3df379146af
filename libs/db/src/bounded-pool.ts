import pg from 'pg';

/** More than a pool works off before their callers give up, so a longer queue only costs memory. */
export const MOST_WAITING = 5_000;

type Connected = Parameters<pg.Pool['connect']>[0];

/** pg limits how long a query waits for a connection, but not how many wait. */
export class BoundedPool extends pg.Pool {
  override connect(): Promise<pg.PoolClient>;
  override connect(connected: Connected): void;
  override connect(connected?: Connected): Promise<pg.PoolClient> | void {
    if (this.waitingCount < MOST_WAITING)
      return connected ? super.connect(connected) : super.connect();
    const error = new Error(`${MOST_WAITING} queries are already waiting for Postgres`);
    return connected ? connected(error, undefined, () => {}) : Promise.reject(error);
  }
}
