import { type Mode, type RunningSystem, runSystem } from '@crownhead/launcher';
import type pg from 'pg';
import { Pool } from 'undici';
import type { Defer } from '../clean-up.js';
import { openDurableDatabase } from '../moves/database.js';
import { pollUntil } from '../poll.js';

/** A system under load, reached by its public API. `fetch` would take too much of the cores. */
export class Installation {
  private constructor(
    readonly system: RunningSystem,
    readonly database: pg.Pool,
    private readonly pool: Pool,
  ) {}

  static async start(mode: Mode, defer: Defer, env?: NodeJS.ProcessEnv): Promise<Installation> {
    const system = await runSystem({ mode, env: { CROWNHEAD_RATE_LIMITS: 'off', ...env } });
    defer(() => system.stop());
    const pool = new Pool(system.url);
    defer(() => pool.destroy());
    return new Installation(system, await openDurableDatabase(system.databaseUrl, defer), pool);
  }

  async tryPost(path: string, body: object, token?: string) {
    const answer = await this.pool.request({
      method: 'POST',
      path,
      headers: { 'content-type': 'application/json', authorization: token && `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    return { status: answer.statusCode, text: await answer.body.text() };
  }

  async newGuest(): Promise<string> {
    return (await this.post<{ token: string }>('/v1/guests', { nickname: 'Guest' })).token;
  }

  /** Takes the players' tokens, the first mover's first. */
  async newGame([host, friend]: readonly string[], timeControl?: object): Promise<string> {
    const invite = { variant: 'american', side: 'first', timeControl };
    const { code } = await this.post<{ code: string }>('/v1/invites', invite, host);
    return (await this.post<{ gameId: string }>(`/v1/invites/${code}/accept`, {}, friend)).gameId;
  }

  async count(rows: string, values?: unknown[]): Promise<number> {
    const found = await this.database.query<{ count: string }>(
      `SELECT count(*) FROM ${rows}`,
      values,
    );
    return Number(found.rows[0]?.count);
  }

  /** Repeats the request while the answer is 503; any other refusal is thrown. */
  private async post<Answer>(path: string, body: object, token?: string): Promise<Answer> {
    let answer = { status: 0, text: '' };
    await pollUntil(`an answer other than 503 to ${path}`, async () => {
      answer = await this.tryPost(path, body, token);
      return answer.status !== 503;
    });
    if (answer.status >= 300) throw new Error(`POST ${path} answered ${answer.text}`);
    return JSON.parse(answer.text) as Answer;
  }
}
