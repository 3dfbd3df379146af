import { type Client, hasCode } from '@crownhead/client';
import type { Ticket } from '@crownhead/contracts';
import type { Slot } from '../ui/storage-slot.js';
import { waitFor } from './wait-for.js';

export type Pool = Pick<Ticket, 'variant' | 'rated' | 'timeControl'>;
type Queuer = Pick<Client, 'createTicket' | 'getTicket' | 'cancelTicket' | 'getGame' | 'news'>;

/** Closes a ticket that another page left open, and gives its game if that is waiting for us. */
async function close(client: Queuer, ticketId: string): Promise<string | undefined> {
  try {
    const { gameId } = await client.cancelTicket({ ticketId });
    return gameId && (await client.getGame({ gameId })).status === 'playing' ? gameId : undefined;
  } catch (error) {
    if (hasCode(error, 'ticket_not_found')) return undefined;
    throw error;
  }
}

/**
 * Queues until there is a game, and gives its id. `cancel` leaves the queue, but a pairing that came
 * first still gives its game. An account has one ticket, whose id `openTicket` keeps for all tabs.
 */
export async function findGame(
  client: Queuer,
  pool: Pool,
  openTicket: Slot<string>,
  cancel: AbortSignal,
): Promise<string | undefined> {
  const earlier = openTicket.read();
  const missed = earlier && (await close(client, earlier));
  if (openTicket.read() === earlier) openTicket.write(undefined);
  if (missed || cancel.aborted) return missed;

  const { id: ticketId } = await client.createTicket(pool);
  openTicket.write(ticketId);
  const read = () => client.getTicket({ ticketId });
  const { gameId } =
    (await waitFor(client, read, ({ status }) => status !== 'waiting', cancel)) ??
    (await client.cancelTicket({ ticketId }));
  if (openTicket.read() === ticketId) openTicket.write(undefined);
  return gameId;
}
