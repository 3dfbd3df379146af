import { Database, raw, sql } from '@crownhead/db';
import { Outbox } from '@crownhead/log';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { connectByIndex } from './by-index.js';
import type { Closing } from './closings.js';
import type { Waiting } from './pairing.js';
import { TICKET_COLUMNS, type TicketRow } from './ticket.js';

export type WaitingTicket = TicketRow & Waiting;

export interface NextTurn {
  readonly id: string;
  readonly inMs: number;
}

const DUE_PER_ROUND = raw('250');
/** On each side in rating. More than one, as the nearest may be taken, gone or a repeat. */
const NEIGHBOURS = raw('4');

/** The waiting list. It is in Postgres alone, so any copy can pair, and none needs to be asked. */
@Injectable()
export class Queue implements OnApplicationShutdown {
  private readonly db: Database;

  constructor(
    @Inject(Database) shared: Database,
    @Inject(Outbox) private readonly outbox: Outbox,
  ) {
    this.db = connectByIndex(shared);
  }

  onApplicationShutdown(): Promise<void> {
    return this.db.close();
  }

  /** The tickets that are due, and their neighbours. Indexes find both, however many others wait. */
  dueAndNear(): Promise<WaitingTicket[]> {
    return this.db.query<WaitingTicket>(sql`
      WITH due AS (
        SELECT * FROM matchmaking.queue WHERE due_at <= now() ORDER BY due_at LIMIT ${DUE_PER_ROUND}),
      listed AS (
        SELECT * FROM due
        UNION
        SELECT near.* FROM due, LATERAL (
          (SELECT * FROM matchmaking.queue WHERE pool = due.pool AND rating >= due.rating
           ORDER BY rating, since LIMIT ${NEIGHBOURS} + 1)
          UNION ALL
          (SELECT * FROM matchmaking.queue WHERE pool = due.pool AND rating < due.rating
           ORDER BY rating DESC, since DESC LIMIT ${NEIGHBOURS})) near)
      SELECT ${TICKET_COLUMNS}, q.pool, q.avoid_id AS "avoidId",
        (extract(epoch FROM now() - q.seen_at) * 1000)::float8 AS "silentMs",
        q.ticket_id IN (SELECT ticket_id FROM due) AS due
      FROM listed q, LATERAL (SELECT * FROM matchmaking.tickets WHERE id = q.ticket_id LIMIT 1) t`);
  }

  /** Notes that these players are still there, and counts those who wait. It locks as `settle` does. */
  async keepAlive(playerIds: readonly string[]): Promise<number> {
    const places = await this.db.query(sql`
      UPDATE matchmaking.queue SET seen_at = greatest(seen_at, now())
      WHERE ticket_id = ANY(ARRAY(
        SELECT ticket_id FROM matchmaking.queue WHERE player_id = ANY(${playerIds})
        ORDER BY ticket_id FOR UPDATE))
      RETURNING 1`);
    return places.length;
  }

  /**
   * Every ticket leaves the queue through this one statement, so of a pairing, a cancellation and
   * an expiry exactly one holds. Rows are locked in order, so that copies cannot deadlock. A ticket
   * whose partner has gone is due again at once.
   */
  async settle(closings: readonly Closing[], turns: readonly NextTurn[] = []): Promise<void> {
    const plans = [...closings.map(({ chunks, ...plan }) => plan), ...turns];
    if (plans.length === 0) return;
    const ids = plans.map(({ id }) => id);
    const chunks = closings.flatMap((closing) => closing.chunks);
    await this.db.query(sql`
      WITH locked AS MATERIALIZED (
        SELECT ticket_id AS id FROM matchmaking.queue WHERE ticket_id = ANY(${ids})
        ORDER BY ticket_id FOR UPDATE),
      plan AS MATERIALIZED (
        SELECT *, status IS NOT NULL AND coalesce("partnerId", id) IN (SELECT id FROM locked) AS holds
        FROM json_to_recordset(${JSON.stringify(plans)})
          AS (id text, "partnerId" text, status text, "gameId" text, "opponentId" text, "inMs" float8)
        WHERE id IN (SELECT id FROM locked)),
      removed AS (
        DELETE FROM matchmaking.queue WHERE ticket_id = ANY(ARRAY(SELECT id FROM plan WHERE holds))),
      postponed AS (
        UPDATE matchmaking.queue q SET due_at = now() + coalesce("inMs", 0) * interval '1 ms'
        FROM plan WHERE q.ticket_id = ANY(${ids}) AND q.ticket_id = plan.id AND NOT holds),
      closed AS (
        UPDATE matchmaking.tickets t
        SET status = plan.status, game_id = "gameId", opponent_id = "opponentId"
        FROM plan WHERE t.id = ANY(${ids}) AND t.id = plan.id AND holds)
      ${this.outbox.addWhere(chunks, sql`SELECT unnest(ARRAY[id, "gameId"]) FROM plan WHERE holds`)}`);
    if (chunks.length > 0) this.outbox.wake();
  }
}
