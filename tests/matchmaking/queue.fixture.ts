import { partitionOfGame } from '@crownhead/contracts';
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

/** Locks places in the queue in the service's own order, so that a test cannot deadlock with it. */
const lockedPlaces = (which) => `ticket_id = ANY(ARRAY(
  SELECT ticket_id FROM matchmaking.queue WHERE ${which} ORDER BY ticket_id FOR UPDATE))`;

/** Takes out whoever other tests have left waiting. */
export const emptyQueue = (arena) =>
  arena.query(`
    WITH gone AS (DELETE FROM matchmaking.queue WHERE ${lockedPlaces('true')} RETURNING ticket_id)
    UPDATE matchmaking.tickets SET status = 'expired' WHERE id IN (TABLE gone)`);

/**
 * Dates new tickets a day ahead, so that however slow the machine is, no window widens, no stand-in
 * comes and nothing expires until a test says so with `age`.
 */
export function useStillQueue(arena) {
  const dateTickets = (time) =>
    arena.query(`ALTER TABLE matchmaking.tickets ALTER created_at SET DEFAULT ${time}`);
  const dateVisits = (time) =>
    arena.query(`ALTER TABLE matchmaking.queue ALTER seen_at SET DEFAULT ${time}`);
  async function startAfresh(time) {
    await emptyQueue(arena);
    await dateTickets(time);
    await dateVisits(time);
  }
  beforeAll(() => startAfresh("now() + interval '1 day'"));
  afterAll(() => startAfresh('CURRENT_TIMESTAMP'));
}

/** Makes the tickets due, as if they had waited, or their owners been silent, for this long. */
export const age = (arena, tickets, { waitedMs, silentMs }) =>
  arena.query(
    `WITH aged AS (
       UPDATE matchmaking.queue
       SET due_at = now(), seen_at = coalesce(now() - $3 * interval '1 ms', seen_at)
       WHERE ${lockedPlaces('ticket_id = ANY($1)')} RETURNING ticket_id)
     UPDATE matchmaking.tickets SET created_at = coalesce(now() - $2 * interval '1 ms', created_at)
     WHERE id IN (TABLE aged)`,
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
  arena.query('INSERT INTO matchmaking.outbox (topic, partition, records) VALUES ($1, $2, $3)', [
    topic,
    topic === 'game.lifecycle' ? partitionOfGame(records[0].gameId) : 0,
    records.map((record) => `${record.gameId} ${JSON.stringify(record)}`).join('\n'),
  ]);

/** The record of two players' rated game number `seq`, which leaves them `gap` points apart. */
export const gameRated = (clients, variant, seq, gap) => ({
  gameId: `g0-${String(seq).padStart(16, '0')}`,
  seq: 9,
  type: 'GameRated',
  version: 1,
  at: new Date().toISOString(),
  variant,
  entries: clients.map((client, index) => {
    const after = 1200 + (index === 0 ? gap : -gap) / 2;
    return { playerId: idOf(client), seq, before: 1200, after, games: seq };
  }),
});

/** Gives a player's first page of news, once they have had this many items. */
export async function newsOf(client, count) {
  await waitUntil(
    `${count} items of news`,
    async () => (await client.listNews({})).lastSeq >= count,
  );
  return (await client.listNews({})).items;
}

export async function finishedGame(arena, settings) {
  const table = await arena.startGame(settings);
  await table.first.resign({ gameId: table.gameId });
  return { ...table, game: { gameId: table.gameId } };
}
