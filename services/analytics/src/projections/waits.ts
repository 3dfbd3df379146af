import { type MatchmakingEvent, matchmakingEvent } from '@crownhead/contracts';
import { sql } from '@crownhead/db';
import { insertInto, type Projection } from './projection.js';

function outcomeOf(event: MatchmakingEvent): string {
  if (event.type === 'TicketMatched') return event.opponent.computer ? 'stand_in' : 'paired';
  return event.type === 'TicketCancelled' ? 'cancelled' : 'expired';
}

const waitRow = (event: MatchmakingEvent) => ({
  ticket_id: event.ticketId,
  ended_at: event.at,
  waited_ms: event.waitedMs,
  outcome: outcomeOf(event),
  variant: event.variant,
  mode: event.rated ? 'ranked' : 'quick',
});

export const waits: Projection<MatchmakingEvent> = {
  topic: 'matchmaking.events',
  record: matchmakingEvent,
  tables: ['analytics.waits'],
  writes: (_db, events) => [
    sql`${insertInto('analytics.waits', events.map(waitRow))} ON CONFLICT DO NOTHING`,
  ],
};
