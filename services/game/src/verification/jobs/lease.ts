import { type Database, type Sql, sql } from '@crownhead/db';
import { printable } from '@crownhead/referee';
import type { GameFinding, Tally } from '../inspection/inspection.js';
import type { Scope } from '../inspection/scope.js';

/** Longer than any one step of the work may take. */
export const LEASE = sql`interval '30 s'`;
const REPORT_EVERY_MS = 200;

export const NO_SUCH_GAME = 'Neither the journal nor the topic has this game.';

export interface Claim {
  readonly id: string;
  readonly attempt: number;
  readonly scope: Scope;
}

/** What the copy that has claimed a job may write. None of it counts once the job is cancelled or taken. */
export class Lease {
  private faults = 0;
  private reportedAt = 0;

  constructor(
    private readonly db: Database,
    private readonly claim: Claim,
  ) {}

  async restart(): Promise<void> {
    this.faults = 0;
    await this.renew(
      { progress: 0, games: 0, events: 0 },
      sql`DELETE FROM game.verification_faults WHERE verification_id IN (SELECT id FROM held)`,
    );
  }

  async report(tally: Tally, findings: readonly GameFinding[]): Promise<void> {
    if (findings.length === 0 && performance.now() < this.reportedAt + REPORT_EVERY_MS) return;
    const rows = findings.map(({ gameId, seq, kind, message }) => ({
      ...{ number: ++this.faults, seq, kind },
      ...{ game_id: printable(gameId), message: printable(message) },
    }));
    await this.renew(
      tally,
      sql`
        INSERT INTO game.verification_faults (verification_id, number, game_id, seq, kind, message)
        SELECT id, number, game_id, seq, kind, message
        FROM held, json_populate_recordset(NULL::game.verification_faults, ${JSON.stringify(rows)})`,
    );
  }

  async finish({ games, events }: Tally): Promise<void> {
    const status = this.faults > 0 ? 'faulty' : 'passed';
    await this.db.query(
      this.update(
        sql`status = ${status}, progress = 1, games = ${games}, events = ${events}, finished_at = now()`,
      ),
    );
  }

  async fail(cause: string): Promise<void> {
    await this.db.query(
      this.update(sql`status = 'failed', failure = ${printable(cause)}, finished_at = now()`),
    );
  }

  /** Lets another copy take the job at once. */
  async giveUp(): Promise<void> {
    await this.db.query(this.update(sql`status = 'queued', lease_until = NULL`));
  }

  private update(changes: Sql): Sql {
    const { id, attempt } = this.claim;
    return sql`
      UPDATE game.verifications SET ${changes}
      WHERE id = ${id} AND attempt = ${attempt} AND status = 'running' RETURNING id`;
  }

  private async renew({ progress, games, events }: Tally, write: Sql): Promise<void> {
    const held = this.update(sql`
      progress = ${progress}, games = ${games}, events = ${events}, faults = ${this.faults},
      lease_until = now() + ${LEASE}`);
    const rows = await this.db.query(
      sql`WITH held AS (${held}), written AS (${write}) SELECT FROM held`,
    );
    if (rows.length === 0) throw new Error('The job was cancelled, or another copy has taken it.');
    this.reportedAt = performance.now();
  }
}
