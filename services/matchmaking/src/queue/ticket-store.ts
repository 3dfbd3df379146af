import { STARTING_RATING } from '@crownhead/contracts';
import { Database, type Sql, sql } from '@crownhead/db';
import { randomText } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import { gathered } from './gathered.js';
import { poolOf, TICKET_COLUMNS, type TicketRow, type TicketTerms } from './ticket.js';

const ID_LENGTH = 16;
const ID = /^[0-9A-Za-z]+$/;
const UNIQUE_VIOLATION = '23505';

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

/** `number` counts the player's tickets. */
type Opening = TicketRequest & { readonly number: number };

const selectTickets = (which: Sql) => sql`
  SELECT ${TICKET_COLUMNS}, t.number, t.told,
    g.id IS NOT NULL AS started, coalesce(g.ended, false) AS ended
  FROM matchmaking.tickets t LEFT JOIN matchmaking.started_games g ON g.id = t.game_id
  WHERE ${which}`;

@Injectable()
export class TicketStore {
  /** The ticket that this very request was given before, or else the player's latest. */
  readonly previous = gathered((requests: readonly TicketRequest[]) => this.previousOf(requests));
  /** Makes a player's ticket of this number and queues it, unless another request has done so. */
  readonly open = gathered((openings: readonly Opening[]) => this.openEach(openings));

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

  private async previousOf(requests: readonly TicketRequest[]) {
    const latest = sql`
      SELECT id FROM matchmaking.tickets WHERE player_id = asked.player_id
      ORDER BY number DESC LIMIT 1`;
    const rows = await this.db.query<StoredTicket & { isRepeat: boolean; place: number }>(sql`
      SELECT found.*, given.ticket_id IS NOT NULL AS "isRepeat", place::int
      FROM unnest(
        ${requests.map(({ playerId }) => playerId)}::text[],
        ${requests.map(({ idempotencyKey }) => idempotencyKey)}::text[]
      ) WITH ORDINALITY AS asked (player_id, idempotency_key, place)
      LEFT JOIN LATERAL (
        SELECT ticket_id FROM matchmaking.ticket_requests
        WHERE player_id = asked.player_id AND idempotency_key = asked.idempotency_key
        LIMIT 1) given ON true
      CROSS JOIN LATERAL (
        ${selectTickets(sql`t.id = coalesce(given.ticket_id, (${latest}))`)} LIMIT 1) found`);
    const byPlace = new Map(rows.map((row) => [row.place, row]));
    return requests.map((_, index) => byPlace.get(index + 1));
  }

  /** A request may lose a race with its own repeat, and that must fail nobody else's. */
  private async openEach(openings: readonly Opening[]): Promise<(TicketRow | undefined | Error)[]> {
    try {
      return await this.openAll(openings);
    } catch (error) {
      if ((error as { code?: string }).code !== UNIQUE_VIOLATION) throw error;
      const alone = (opening: Opening) => this.openAll([opening]).catch((own: Error) => [own]);
      return (await Promise.all(openings.map(alone))).flat();
    }
  }

  /** Rows are made in order, so that copies cannot deadlock. */
  private async openAll(openings: readonly Opening[]): Promise<(TicketRow | undefined)[]> {
    const asked = openings.map((each) => ({
      ...each,
      id: randomText(ID_LENGTH),
      pool: poolOf(each),
    }));
    const rows = await this.db.query<TicketRow>(sql`
      WITH asked AS MATERIALIZED (
        SELECT * FROM json_to_recordset(${JSON.stringify(asked)}) AS (
          id text, "playerId" text, number int, variant text, rated bool, "timeControl" jsonb,
          "idempotencyKey" text, pool text)),
      t AS (
        INSERT INTO matchmaking.tickets (id, player_id, number, variant, rated, time_control, rating)
        SELECT id, "playerId", number, variant, rated, "timeControl",
          coalesce(
            (SELECT rating FROM matchmaking.ratings
             WHERE player_id = asked."playerId" AND variant = asked.variant),
            ${STARTING_RATING})
        FROM asked ORDER BY "playerId", number
        ON CONFLICT DO NOTHING RETURNING *),
      remembered AS (
        INSERT INTO matchmaking.ticket_requests (player_id, idempotency_key, ticket_id)
        SELECT player_id, "idempotencyKey", id FROM t JOIN asked USING (id)),
      queued AS (
        INSERT INTO matchmaking.queue (ticket_id, player_id, pool, rating, avoid_id)
        SELECT id, player_id, pool, rating,
          (SELECT opponent_id FROM matchmaking.tickets
           WHERE player_id = t.player_id AND status = 'matched' ORDER BY number DESC LIMIT 1)
        FROM t JOIN asked USING (id))
      SELECT ${TICKET_COLUMNS} FROM t`);
    const byId = new Map(rows.map((row) => [row.id, row]));
    return asked.map(({ id }) => byId.get(id));
  }
}
