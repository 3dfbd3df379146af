import { setTimeout as sleep } from 'node:timers/promises';
import { matchmakingEvent } from '@crownhead/contracts';
import { holdUpCommits } from '../ratings/books.fixture.js';
import { mode } from '../support/servers.js';
import { readTopic } from '../support/topics.js';
import {
  expectLeftWaiting,
  guests,
  idOf,
  newPool,
  playersIn,
  queueUp,
  untilNoRows,
} from './queue.fixture.js';

const PLAYERS = mode === 'cluster' ? 1_000 : 150;
const COPIES = mode === 'cluster' ? 2 : 1;
const LANES = 20;
const EVENT_OF = { matched: 'TicketMatched', cancelled: 'TicketCancelled' };

const inTwos = (list) => list.flatMap((one, index) => (index % 2 ? [] : [[one, list[index + 1]]]));

/** Asks twice, as by a double click, and leaves at once. */
async function comeAndGo(player, terms) {
  const [ticket, twin] = await Promise.all([queueUp(player, terms), queueUp(player, terms)]);
  expect(twin.id).toBe(ticket.id);
  return ticket.cancel();
}

/**
 * One player leaves as their only opponent comes, from at once to a few rounds of pairing later.
 * Each duel follows the one before in its lane: in a single burst, every cancel would wait behind
 * the whole crowd's arrivals, and lose.
 */
function runDuels(duels) {
  const lanes = [];
  return duels.map(({ terms, late, waiting }, index) => {
    async function duel() {
      const arrival = queueUp(late, terms);
      const left = await sleep((index * 7) % 100).then(waiting.cancel);
      return [left, await (await arrival).cancel()];
    }
    return (lanes[index % LANES] = Promise.resolve(lanes[index % LANES]).then(duel));
  });
}

export function crowd(arena) {
  /** The log has one game for each who was told `matched`, none for the rest, and an event for each. */
  async function expectLogToAgree(players, outcomes) {
    const [{ last }] = await arena.query('SELECT max(id) AS last FROM matchmaking.outbox');
    await untilNoRows(arena, 'the outbox', 'SELECT FROM matchmaking.outbox WHERE id <= $1', [last]);
    const [commands, records] = await Promise.all(
      ['game.commands', 'matchmaking.events'].map((topic) => readTopic(arena, topic)),
    );
    const gamesOf = new Map(players.map((player) => [idOf(player), []]));
    const creations = commands.filter(({ type }) => type === 'CreateGame');
    for (const [gameId, setup] of new Map(creations.map((each) => [each.gameId, each.setup])))
      for (const playerId of playersIn(setup)) gamesOf.get(playerId)?.push(gameId);
    expect([...gamesOf.values()]).toEqual(outcomes.map(({ gameId }) => (gameId ? [gameId] : [])));

    // The log may repeat a record, but only unchanged.
    const events = [...new Set(records.map((record) => JSON.stringify(record)))].map((text) =>
      matchmakingEvent.parse(JSON.parse(text)),
    );
    for (const [index, { id, status, gameId }] of outcomes.entries())
      expect(events.filter(({ playerId }) => playerId === idOf(players[index]))).toMatchObject([
        { type: EVENT_OF[status], ticketId: id, rating: 1200, ...(gameId && { gameId }) },
      ]);
  }

  /**
   * Holds a ticket's row until its cancel, and each copy's pairing of it, wait for that row. All of
   * them have then seen the ticket in the queue. Gives the two players, and their outcomes.
   */
  async function collide(order) {
    const [leaver, comer] = await guests(arena, 2, { retryForMs: 200_000 });
    const terms = newPool();
    const waiting = await queueUp(leaver, terms);
    await expectLeftWaiting(arena, [waiting]);
    // Or its own next turn might be taken for the pairing.
    await arena.query(
      "UPDATE matchmaking.queue SET due_at = now() + interval '1 day' WHERE ticket_id = $1",
      [waiting.id],
    );
    let cancelling, arrival;
    const steps = {
      cancel: { statements: 1, begin: () => (cancelling = waiting.cancel()) },
      pairing: { statements: COPIES, begin: () => (arrival = queueUp(comer, terms)) },
    };
    const lock = 'SELECT FROM matchmaking.queue WHERE ticket_id = $1 FOR UPDATE';
    const hold = await holdUpCommits(arena.system.databaseUrl, lock, [waiting.id]);
    try {
      const held = [];
      for (const { statements, begin } of order.map((name) => steps[name])) {
        begin();
        held.push(...(await hold.waitFor(statements, held)));
      }
    } finally {
      await hold.release();
    }
    const left = await cancelling;
    return [
      [leaver, comer],
      [left, await (await arrival).cancel()],
    ];
  }

  test('of a cancel and a pairing that have both seen a ticket waiting, one holds', async () => {
    const races = [await collide(['cancel', 'pairing']), await collide(['pairing', 'cancel'])];
    await expectLogToAgree(
      races.flatMap(([players]) => players),
      races.flatMap(([, outcomes]) => outcomes),
    );
  });

  test(`of ${PLAYERS} who queue and cancel at once, none is paired twice, with themselves, or after a cancel`, async () => {
    if (mode === 'cluster')
      expect(arena.system.pid('matchmaking-2')).not.toBe(arena.system.pid('matchmaking'));
    const players = await guests(arena, PLAYERS, { retryForMs: 200_000 });
    const [loners, stayers] = [players.slice(0, 10), players.slice(10, 20)];
    const [throng, duellists] = [players.slice(20, PLAYERS * 0.4), players.slice(PLAYERS * 0.4)];
    const duels = await Promise.all(
      inTwos(duellists).map(async ([early, late]) => {
        const terms = newPool();
        return { terms, late, waiting: await queueUp(early, terms) };
      }),
    );

    const shared = newPool();
    const outcomes = (
      await Promise.all([
        // Nobody can be paired with these, and these leave only once they have been paired.
        ...loners.map((player) => comeAndGo(player, newPool())),
        ...inTwos(stayers).map(async (both) => {
          const terms = newPool();
          const tickets = await Promise.all(both.map((player) => queueUp(player, terms)));
          return Promise.all(tickets.map((ticket) => ticket.outcome().then(ticket.cancel)));
        }),
        ...throng.map((player) => comeAndGo(player, shared)),
        ...runDuels(duels),
      ])
    ).flat();

    const statuses = outcomes.map(({ status }) => status);
    expect(statuses.slice(0, 20)).toEqual([
      ...loners.map(() => 'cancelled'),
      ...stayers.map(() => 'matched'),
    ]);
    await expectLogToAgree(players, outcomes);
  });
}
