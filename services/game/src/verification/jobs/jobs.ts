import type { VerificationFault, VerificationReport } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { Inject, Injectable } from '@nestjs/common';
import type { Scope } from '../inspection/scope.js';
import { type Claim, LEASE } from './lease.js';

const KEPT_DAYS = 30;

type Row = Omit<VerificationReport, keyof Scope | 'createdAt' | 'finishedAt'> & {
  scope: Scope;
  createdAt: Date;
  finishedAt: Date | null;
};

const FAULTS = sql`SELECT number, game_id AS "gameId", seq, kind, message FROM game.verification_faults`;
const instantOf = (ms?: number) => (ms === undefined ? null : new Date(ms).toISOString());

/** The table of verifications, through which any copy answers for a job that another runs. */
@Injectable()
export class Jobs {
  constructor(@Inject(Database) private readonly db: Database) {}

  /** A repeat adds nothing. */
  async add(id: string, scope: Scope): Promise<void> {
    await this.db.query(sql`
      INSERT INTO game.verifications (id, game_id, scope, status)
      VALUES (${id}, ${scope.gameId ?? null}, ${JSON.stringify(scope)}, 'queued') ON CONFLICT DO NOTHING`);
  }

  async find(id: string): Promise<VerificationReport | undefined> {
    const [row] = await this.db.query<Row>(sql`
      SELECT id, scope, status, progress, games, events::float8 AS events, faults, failure,
        created_at AS "createdAt", finished_at AS "finishedAt",
        (SELECT to_json(fault) FROM (${FAULTS} WHERE verification_id = id AND number = 1) fault) AS "firstFault"
      FROM game.verifications WHERE id = ${id}`);
    if (!row) return undefined;
    const { scope, createdAt, finishedAt, ...rest } = row;
    return {
      ...rest,
      gameId: scope.gameId ?? null,
      from: instantOf(scope.from),
      to: instantOf(scope.to),
      variant: scope.variant ?? null,
      createdAt: createdAt.toISOString(),
      finishedAt: finishedAt?.toISOString() ?? null,
    };
  }

  faultsOf(id: string, after: number, limit: number): Promise<VerificationFault[]> {
    return this.db.query<VerificationFault>(sql`
      ${FAULTS} WHERE verification_id = ${id} AND number > ${after} ORDER BY number LIMIT ${limit}`);
  }

  async cancel(id: string): Promise<void> {
    await this.db.query(sql`
      UPDATE game.verifications SET status = 'cancelled', finished_at = now()
      WHERE id = ${id} AND finished_at IS NULL`);
  }

  /** Takes the oldest job of a kind that nobody runs, or whose copy has fallen silent. */
  async claim(isOfOneGame: boolean): Promise<Claim | undefined> {
    const [claim] = await this.db.query<Claim>(sql`
      UPDATE game.verifications SET status = 'running', attempt = attempt + 1, lease_until = now() + ${LEASE}
      WHERE id = (
        SELECT id FROM game.verifications
        WHERE finished_at IS NULL AND (game_id IS NOT NULL) = ${isOfOneGame}
          AND (lease_until IS NULL OR lease_until < now())
        ORDER BY created_at LIMIT 1 FOR UPDATE SKIP LOCKED)
      RETURNING id, attempt, scope`);
    return claim;
  }

  async prune(): Promise<void> {
    await this.db.query(sql`
      DELETE FROM game.verifications WHERE finished_at < now() - ${KEPT_DAYS} * interval '1 day'`);
  }
}
