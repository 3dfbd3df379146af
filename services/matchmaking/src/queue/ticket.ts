import { type GameSetup, type Ticket, timeControl } from '@crownhead/contracts';
import { raw } from '@crownhead/db';

export interface TicketTerms {
  readonly variant: string;
  readonly rated: boolean;
  readonly timeControl: GameSetup['timeControl'];
}

export interface TicketRow extends TicketTerms {
  readonly id: string;
  readonly playerId: string;
  readonly rating: number;
  readonly createdAt: Date;
  readonly waitedMs: number;
  readonly status: Ticket['status'];
  readonly gameId: string | null;
}

/** A `TicketRow`, from the table of tickets as `t`. Postgres keeps the time for every copy. */
export const TICKET_COLUMNS = raw(`
  t.id, t.player_id AS "playerId", t.variant, t.rated, t.time_control AS "timeControl", t.rating,
  t.created_at AS "createdAt", t.status, t.game_id AS "gameId",
  greatest(0, extract(epoch FROM now() - t.created_at) * 1000)::float8 AS "waitedMs"`);

/** Equal for equal terms, since parsing puts a time control's fields in their declared order. */
export const poolOf = (terms: TicketTerms): string =>
  [
    terms.rated ? 'ranked' : 'quick',
    terms.variant,
    ...Object.values(timeControl.parse(terms.timeControl)),
  ].join(' ');

/** A paired ticket still shows as waiting until its game can be played. */
export function presentTicket(row: TicketRow, started: boolean): Ticket {
  const { id, variant, rated, timeControl, status, gameId } = row;
  const ticket = { id, variant, rated, timeControl, createdAt: row.createdAt.toISOString() };
  if (!gameId) return { ...ticket, status };
  return started ? { ...ticket, status, gameId } : { ...ticket, status: 'waiting' };
}
