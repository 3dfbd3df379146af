import { waitUntil } from '@crownhead/launcher';

let pools = 0;

/** Terms that no other test queues on. */
export const newPool = (variant = 'american') => ({
  variant,
  timeControl: { kind: 'fischer', mainMs: 600_000, incrementMs: ++pools },
});

export const idOf = (client) => client.session.player.id;

export const playersIn = ({ players }) => [players.first.id, players.second.id];

/** Guests spread over the gateways. */
export function guests(arena, length, options) {
  const { urls } = arena.system;
  const guest = (_, index) => arena.guest({ url: urls[index % urls.length], ...options });
  return Promise.all(Array.from({ length }, guest));
}

export async function queueUp(client, terms) {
  const ticket = await client.createTicket(terms);
  const byId = { ticketId: ticket.id };
  const read = () => client.getTicket(byId);
  return {
    ...ticket,
    read,
    cancel: () => client.cancelTicket(byId),
    async outcome() {
      await waitUntil('the wait to end', async () => (await read()).status !== 'waiting');
      return read();
    },
  };
}

export async function pairUp(one, other, terms = newPool()) {
  const both = [await queueUp(one, terms), await queueUp(other, terms)];
  const [{ gameId }] = await Promise.all(both.map((ticket) => ticket.outcome()));
  return one.getGame({ gameId });
}

/** Makes it as if the tickets had waited, or their owners been silent, for this much longer. */
export const age = (arena, tickets, { waitedMs = 0, silentMs = 0 }) =>
  arena.query(
    `WITH aged AS (
       UPDATE matchmaking.queue SET due_at = now(), seen_at = seen_at - $3 * interval '1 ms'
       WHERE ticket_id = ANY($1) RETURNING ticket_id)
     UPDATE matchmaking.tickets SET created_at = created_at - $2 * interval '1 ms'
     WHERE id IN (SELECT ticket_id FROM aged)`,
    [tickets.map(({ id }) => id), waitedMs, silentMs],
  );

export const untilNoRows = (arena, what, sql, values) =>
  waitUntil(what, async () => (await arena.query(sql, values)).length === 0);

/** Expects the pairing to look at these tickets, and to leave them in the queue. */
export async function expectLeftWaiting(arena, tickets) {
  const places = 'SELECT FROM matchmaking.queue WHERE ticket_id = ANY($1)';
  const ids = [tickets.map(({ id }) => id)];
  await untilNoRows(arena, 'a round of pairing', `${places} AND due_at <= now()`, ids);
  expect(await arena.query(places, ids)).toHaveLength(tickets.length);
}

/** Puts records on a topic, in the name of the service that would write them. */
export const publish = (arena, topic, records) =>
  arena.query('INSERT INTO matchmaking.outbox (topic, partition, records) VALUES ($1, 0, $2)', [
    topic,
    records.map((record) => `${record.gameId} ${JSON.stringify(record)}`).join('\n'),
  ]);
