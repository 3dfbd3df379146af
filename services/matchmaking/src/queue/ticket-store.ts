import { STARTING_RATING } from '@crownhead/contracts';
import { Database, type Sql, sql } from '@crownhead/db';
import { randomText } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import { poolOf, TICKET_COLUMNS, type TicketRow, type TicketTerms } from './ticket.js';

const ID_LENGTH = 16;
const ID = /^[0-9A-Za-z]+$/;

export interface StoredTicket extends TicketRow {
  readonly number: number;
  readonly told: boolean;
  readonly started: boolean;
  readonly ended: boolean;
}

export interface TicketRequest extends TicketTerms {
  readonly playerId: string;
  readonly idempotencyKey: string;
}

const selectTickets = (which: Sql) => sql`
  SELECT ${TICKET_COLUMNS}, t.number, t.told,
    g.id IS NOT NULL AS started, coalesce(g.ended, false) AS ended
  FROM matchmaking.tickets t LEFT JOIN matchmaking.started_games g ON g.id = t.game_id
  WHERE ${which}`;

@Injectable()
export class TicketStore {
  constructor(@Inject(Database) private readonly db: Database) {}

  /** Reads a player's own ticket, and notes that they are still there. */
  async visit(id: string, playerId: string): Promise<StoredTicket | undefined> {
    if (!ID.test(id)) return undefined;
    const [ticket] = await this.db.query<StoredTicket>(sql`
      WITH own AS (${selectTickets(sql`t.id = ${id} AND t.player_id = ${playerId}`)}),
      seen AS (
        UPDATE matchmaking.queue SET seen_at = now()
        WHERE ticket_id = (SELECT id FROM own) AND seen_at < now() - interval '1 s')
      SELECT * FROM own`);
    return ticket;
  }

  /** Rows are locked in order, since two readers of one player's news may come at once. */
  async markTold(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.db.query(sql`
      UPDATE matchmaking.tickets SET told = true WHERE id = ANY(ARRAY(
        SELECT id FROM matchmaking.tickets WHERE id = ANY(${ids}) AND NOT told
        ORDER BY id FOR NO KEY UPDATE))`);
  }

  /** The ticket that this very request was given before, or else the player's latest. */
  async previous({ playerId, idempotencyKey }: TicketRequest) {
    const latest = sql`
      SELECT id FROM matchmaking.tickets WHERE player_id = ${playerId} ORDER BY number DESC LIMIT 1`;
    const [ticket] = await this.db.query<StoredTicket & { isRepeat: boolean }>(sql`
      WITH given AS (
        SELECT ticket_id FROM matchmaking.ticket_requests
        WHERE player_id = ${playerId} AND idempotency_key = ${idempotencyKey})
      SELECT *, EXISTS (TABLE given) AS "isRepeat"
      FROM (${selectTickets(sql`t.id = coalesce((TABLE given), (${latest}))`)}) found`);
    return ticket;
  }

  async remember({ playerId, idempotencyKey }: TicketRequest, ticketId: string): Promise<void> {
    await this.db.query(sql`
      INSERT INTO matchmaking.ticket_requests (player_id, idempotency_key, ticket_id)
      VALUES (${playerId}, ${idempotencyKey}, ${ticketId}) ON CONFLICT DO NOTHING`);
  }

  waitingOf(playerIds: readonly string[]): Promise<StoredTicket[]> {
    return this.db.query<StoredTicket>(
      selectTickets(
        sql`t.id IN (SELECT ticket_id FROM matchmaking.queue WHERE player_id = ANY(${playerIds}))`,
      ),
    );
  }

  /** Makes a player's ticket of this number and queues it, unless another request has done so. */
  async open(request: TicketRequest, number: number): Promise<TicketRow | undefined> {
    const { playerId, idempotencyKey, variant, rated, timeControl } = request;
    const [ticket] = await this.db.query<TicketRow>(sql`
      WITH t AS (
        INSERT INTO matchmaking.tickets (id, player_id, number, variant, rated, time_control, rating)
        VALUES (
          ${randomText(ID_LENGTH)}, ${playerId}, ${number},
          ${variant}, ${rated}, ${JSON.stringify(timeControl)},
          coalesce(
            (SELECT rating FROM matchmaking.ratings WHERE player_id = ${playerId} AND variant = ${variant}),
            ${STARTING_RATING}))
        ON CONFLICT DO NOTHING RETURNING *),
      remembered AS (
        INSERT INTO matchmaking.ticket_requests (player_id, idempotency_key, ticket_id)
        SELECT player_id, ${idempotencyKey}, id FROM t),
      queued AS (
        INSERT INTO matchmaking.queue (ticket_id, player_id, pool, rating, avoid_id)
        SELECT id, player_id, ${poolOf(request)}, rating,
          (SELECT opponent_id FROM matchmaking.tickets
           WHERE player_id = ${playerId} AND status = 'matched' ORDER BY number DESC LIMIT 1)
        FROM t)
      SELECT ${TICKET_COLUMNS} FROM t`);
    return ticket;
  }
}
