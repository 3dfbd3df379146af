import { matchmakingEvent } from '@crownhead/contracts';
import { mode } from '../support/servers.js';
import { readTopic } from '../support/topics.js';
import { guests, idOf, newPool, playersIn, queueUp, untilNoRows } from './queue.fixture.js';

const PLAYERS = mode === 'cluster' ? 1_000 : 150;
/** Small and odd, so that a cancel often races with the arrival of the only opponent. */
const POOL_SIZE = 5;
const EVENT_OF = {
  matched: 'TicketMatched',
  cancelled: 'TicketCancelled',
  expired: 'TicketExpired',
};

export function crowd(arena) {
  test(`of ${PLAYERS} who queue and cancel at once, none is paired twice, with themselves, or after a cancel`, async () => {
    if (mode === 'cluster')
      expect(arena.system.pid('matchmaking-2')).not.toBe(arena.system.pid('matchmaking'));
    const players = await guests(arena, PLAYERS, { retryForMs: 200_000 });
    const small = Array.from({ length: PLAYERS / 2 / POOL_SIZE }, () => newPool());
    const large = newPool();

    // Each asks twice, as by a double click. Two in three cancel at once, and the rest at the end.
    const held = await Promise.all(
      players.map(async (player, index) => {
        const terms = small[Math.floor(index / POOL_SIZE)] ?? large;
        const [ticket, twin] = await Promise.all([queueUp(player, terms), queueUp(player, terms)]);
        return { ticket, twin, early: index % 3 === 0 ? undefined : await ticket.cancel() };
      }),
    );
    const outcomes = await Promise.all(held.map(({ ticket }) => ticket.cancel()));
    expect(held.map(({ twin }) => twin.id)).toEqual(outcomes.map(({ id }) => id));
    expect(held.map(({ early }, index) => early ?? outcomes[index])).toEqual(outcomes);
    const statuses = outcomes.map(({ status }) => status);
    expect(statuses).toEqual(expect.arrayContaining(['matched', 'cancelled']));
    expect(statuses).not.toContain('waiting');

    await untilNoRows(arena, 'the outbox to empty', 'SELECT FROM matchmaking.outbox');
    const gamesOf = new Map(players.map((player) => [idOf(player), []]));
    const commands = await readTopic(arena, 'game.commands');
    const creations = commands.filter(({ type }) => type === 'CreateGame');
    for (const [gameId, setup] of new Map(creations.map((each) => [each.gameId, each.setup])))
      for (const playerId of playersIn(setup)) gamesOf.get(playerId)?.push(gameId);
    expect([...gamesOf.values()]).toEqual(outcomes.map(({ gameId }) => (gameId ? [gameId] : [])));

    // The log may repeat a record, but only unchanged.
    const records = await readTopic(arena, 'matchmaking.events');
    const events = [...new Set(records.map((record) => JSON.stringify(record)))].map((text) =>
      matchmakingEvent.parse(JSON.parse(text)),
    );
    for (const [index, { id, status, gameId }] of outcomes.entries()) {
      const told = { type: EVENT_OF[status], playerId: idOf(players[index]) };
      expect(events.filter(({ ticketId }) => ticketId === id)).toMatchObject([
        { ...told, rating: 1200, ...(gameId && { gameId }) },
      ]);
    }
  });
}
