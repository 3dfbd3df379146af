import {
  type Incident,
  incidentCursor,
  INCIDENTS_KEPT_DAYS,
  type RefusedMove,
  side as sides,
  toInstant,
} from '@crownhead/contracts';
import { Database, sql, textArray } from '@crownhead/db';
import { Inject, Injectable } from '@nestjs/common';
import { Journal, type Outline } from '../journal/journal.js';
import type { SeatChange } from '../presence/audience.js';

export interface Connection extends SeatChange {
  readonly at: number;
}

const KEPT_MS = INCIDENTS_KEPT_DAYS * 86_400_000;
/** Whoever comes back to a game later than this is looking at it, not playing it. */
const AFTER_END_MS = 600_000;
/** For each seat and kind: the last ones before the end and the first ones after, as a dispute needs. */
const KEPT_BEFORE_END = 100;
const KEPT_AFTER_END = 10;

export const keptFrom = (): string => toInstant(Date.now() - KEPT_MS);

function factsOf(report: RefusedMove | Connection, { players }: Outline) {
  if ('playerId' in report) {
    const { playerId, kind, code, ply, count, lastAt } = report;
    const side = sides.options.find((each) => players[each].id === playerId);
    return side && { side, kind, code, ply, count, last_at: toInstant(lastAt) };
  }
  const kind = report.connected ? 'connected' : 'disconnected';
  return { side: report.side, kind, code: '', ply: 0, count: 1, last_at: toInstant(report.at) };
}

/** The record of what befell a game's players beside its events. Any copy writes and reads it. */
@Injectable()
export class Incidents {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Journal) private readonly journal: Journal,
  ) {}

  /** Safe to repeat. What concerns no seat of a game is dropped. */
  async add(reports: readonly (RefusedMove | Connection)[]): Promise<void> {
    const outlines = await this.journal.outlinesOf([
      ...new Set(reports.map(({ gameId }) => gameId)),
    ]);
    const rows = reports.flatMap((report) => {
      const { gameId, at } = report;
      const outline = outlines.get(gameId);
      const facts = outline && factsOf(report, outline);
      const sinceEndMs = at - (outline?.endedAt ?? Infinity);
      if (!facts || sinceEndMs > AFTER_END_MS) return [];
      return { ...facts, game_id: gameId, at: toInstant(at), after_end: sinceEndMs >= 0 };
    });
    if (rows.length === 0) return;
    await this.db.query(sql`
      INSERT INTO game.incidents
      SELECT * FROM json_populate_recordset(NULL::game.incidents, ${JSON.stringify(rows)})
      ON CONFLICT DO NOTHING`);
    await this.trim(rows.map((row) => row.game_id));
  }

  /** In the order of their cursors, which is by time. */
  async of(gameId: string, from = keptFrom()): Promise<Incident[]> {
    const rows = await this.db.prisma.gameIncident.findMany({
      where: { gameId, at: { gte: from } },
    });
    return rows
      .map(({ at, side, kind, code, ply, count, lastAt }) => {
        const times = { at: at.toISOString(), lastAt: lastAt.toISOString() };
        return { ...times, side, kind, code: code || null, ply: ply || null, count } as Incident;
      })
      .sort((a, b) => (incidentCursor(a) < incidentCursor(b) ? -1 : 1));
  }

  /** Deletes some of the expired rows, and says how many. */
  async prune(most: number): Promise<number> {
    const deleted = await this.db.query(sql`
      DELETE FROM game.incidents WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM game.incidents WHERE at < ${keptFrom()}
        ORDER BY at LIMIT ${most} FOR UPDATE SKIP LOCKED))
      RETURNING 1`);
    return deleted.length;
  }

  /** It passes over the rows that another copy is deleting, so the two cannot deadlock. */
  private async trim(gameIds: readonly string[]): Promise<void> {
    await this.db.query(sql`
      WITH ranked AS (
        SELECT ctid AS place, after_end,
          row_number() OVER lane AS from_first,
          count(*) OVER (lane ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) AS from_last
        FROM game.incidents WHERE game_id = ANY(${textArray([...new Set(gameIds)])})
        WINDOW lane AS (PARTITION BY game_id, side, kind, after_end ORDER BY at, code, ply))
      DELETE FROM game.incidents WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM game.incidents WHERE ctid = ANY(ARRAY(
          SELECT place FROM ranked
          WHERE CASE WHEN after_end THEN from_first > ${KEPT_AFTER_END} ELSE from_last > ${KEPT_BEFORE_END} END))
        FOR UPDATE SKIP LOCKED))`);
  }
}
