import type { GameSetup, MatchmakingEvent } from '@crownhead/contracts';
import type { Chunk } from '@crownhead/log';
import { newGame } from '../games/new-game.js';
import { computerSeat, personSeat, seat } from '../games/terms.js';
import type { TicketRow } from './ticket.js';

const STAND_IN = computerSeat('normal');

/** The end of one ticket's wait. It holds only if the ticket, and its partner, still wait. */
export interface Closing {
  readonly id: string;
  readonly partnerId?: string;
  readonly status: Exclude<TicketRow['status'], 'waiting'>;
  readonly gameId?: string;
  readonly opponentId?: string;
  /** To publish if it holds. Each has the ticket's id or the game's as its key. */
  readonly chunks: readonly Chunk[];
}

const factsOf = ({ id, playerId, variant, rated, timeControl, rating, waitedMs }: TicketRow) => ({
  ticketId: id,
  seq: 1,
  version: 1 as const,
  at: new Date().toISOString(),
  playerId,
  variant,
  rated,
  timeControl,
  rating,
  waitedMs: Math.round(waitedMs),
});

const chunkOf = (event: MatchmakingEvent): Chunk => ({
  topic: 'matchmaking.events',
  partition: 0,
  records: [{ key: event.ticketId, value: JSON.stringify(event) }],
});

export const cancellation = (ticket: TicketRow): Closing => ({
  id: ticket.id,
  status: 'cancelled',
  chunks: [chunkOf({ type: 'TicketCancelled', ...factsOf(ticket) })],
});

export const expiry = (ticket: TicketRow): Closing => ({
  id: ticket.id,
  status: 'expired',
  chunks: [chunkOf({ type: 'TicketExpired', ...factsOf(ticket) })],
});

/** Seats a ticket by lot against another, or against a stand-in where there is no other. */
export function match(
  [one, other]: readonly [TicketRow, TicketRow?],
  options: GameSetup['options'],
  partitions: number,
): Closing[] {
  const { variant, timeControl, rated } = one;
  const seatOf = (ticket?: TicketRow) => (ticket ? personSeat(ticket.playerId) : STAND_IN);
  const players = seat(seatOf(one), 'random', seatOf(other));
  const mode = rated ? 'ranked' : 'quick';
  const setup: GameSetup = { variant, options, timeControl, mode, players };
  // No request makes a pairing, so its event names a ticket.
  const { gameId, chunk } = newGame(setup, partitions, `ticket.${one.id}`);

  function closingOf(ticket: TicketRow, partner: TicketRow | undefined, first: Chunk[]): Closing {
    const opponent = seatOf(partner);
    const event = chunkOf({ type: 'TicketMatched', ...factsOf(ticket), gameId, opponent });
    return {
      id: ticket.id,
      partnerId: partner?.id,
      status: 'matched',
      gameId,
      opponentId: partner?.playerId,
      chunks: [...first, event],
    };
  }
  return [closingOf(one, other, [chunk]), ...(other ? [closingOf(other, one, [])] : [])];
}
