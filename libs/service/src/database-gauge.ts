import type { Database, Sql } from '@crownhead/db';
import { Gauge } from 'prom-client';

/** A gauge that a query gives, as `value`, at each scrape. Every copy of a service shows the same. */
export function databaseGauge(db: Database, name: string, help: string, query: Sql): Gauge {
  return new Gauge({
    name,
    help,
    async collect() {
      const [row] = await db.query<{ value: number }>(query);
      this.set(row?.value ?? 0);
    },
  });
}
