import { type Mode, type RunningSystem, runSystem } from '@crownhead/launcher';
import type pg from 'pg';
import type { Defer } from '../clean-up.js';
import { openDurableDatabase } from '../moves/database.js';
import { Api } from './api.js';

/** A system under load, reached by its public API. */
export class Installation extends Api {
  private constructor(
    readonly system: RunningSystem,
    readonly database: pg.Pool,
  ) {
    super(system.url);
  }

  static async start(mode: Mode, defer: Defer, env?: NodeJS.ProcessEnv): Promise<Installation> {
    const system = await runSystem({ mode, env: { CROWNHEAD_RATE_LIMITS: 'off', ...env } });
    defer(() => system.stop());
    const started = new Installation(system, await openDurableDatabase(system.databaseUrl, defer));
    defer(() => started.pool.destroy());
    return started;
  }

  async count(rows: string, values?: unknown[]): Promise<number> {
    const found = await this.database.query<{ count: string }>(
      `SELECT count(*) FROM ${rows}`,
      values,
    );
    return Number(found.rows[0]?.count);
  }
}
