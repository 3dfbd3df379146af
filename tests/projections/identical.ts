import { variants } from '@crownhead/rules';
import { Redis } from 'ioredis';
import { idOf } from '../matchmaking/queue.fixture.js';
import { expectBalancedBooks } from '../ratings/books.fixture.js';
import { readEverything } from './answers.fixture.js';
import { playHistory } from './history.fixture.js';
import { moveAgainstComputer, rebuild, settle } from './projections.fixture.js';

const ACTIONS = 'listAdminActions {}';
/** No read shows all of these. News is no projection, and must only not grow. */
const UNSEEN = `game.live_games clock.ended_games bot.games bot.events rating.ledger
  matchmaking.started_games matchmaking.ratings matchmaking.bars matchmaking.news`.split(/\s+/);
/** A new table has to be put here, or in a projection. */
const NOT_PROJECTIONS = new RegExp(
  `\\.(partitions|outbox)$|^(auth|log|public)\\.|^game\\.(events|signatures|signing_keys|incidents|verification)|` +
    `^matchmaking\\.(invites|computer_games|tickets|ticket_requests|queue|rematches|news|news_counters)$`,
);

export function identical(arena) {
  const digests = () =>
    arena.query(
      UNSEEN.map(
        (table) =>
          `SELECT '${table}', count(*), md5(string_agg(t::text, '' ORDER BY t::text)) FROM ${table} t`,
      ).join(' UNION ALL '),
    );

  async function samplesFrom({ members, rated, voided, live }) {
    const { items: signals } = await arena.operator().listSignals({ limit: 3 });
    const client = live.find(({ mode }) => mode === 'quick').first;
    const [ticket] = await arena.query(
      'SELECT id, game_id FROM matchmaking.tickets WHERE player_id = $1',
      [idOf(client)],
    );
    const [invite] = await arena.query(
      'SELECT code FROM matchmaking.invites WHERE game_id IS NOT NULL LIMIT 1',
    );
    return [
      {
        playerId: [...members.slice(0, 3), idOf(client)],
        opponentId: [members[3]],
        gameId: [...rated.slice(0, 5), ...voided.slice(0, 10)],
        variant: variants.map(({ id }) => id),
        signalId: signals.map(({ id }) => id),
      },
      { client, ticketId: [ticket.id], gameId: [ticket.game_id], code: [invite.code] },
    ];
  }

  test('emptying every projection and rebuilding gives the same answers', async () => {
    const [history, listed] = await Promise.all([playHistory(arena), rebuild(arena)]);
    expect(history.played).toBe(1_000);
    await arena.operator().banPlayer({ playerId: history.members.at(-1), reason: 'collusion' });
    const topics = await settle(arena);
    const samples = await samplesFrom(history);
    const [before, rows] = [await readEverything(arena, ...samples), await digests()];
    expect(before['searchGames {}'].items.length).toBeGreaterThanOrEqual(1_000);

    const tables = listed.flatMap((projection) => projection.tables);
    const all = await arena.query(`
      SELECT schemaname || '.' || tablename AS name FROM pg_tables
      WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`);
    const projected = all.map(({ name }) => name).filter((name) => !NOT_PROJECTIONS.test(name));
    expect(projected.sort()).toEqual(tables.toSorted());
    await arena.query(tables.map((table) => `DELETE FROM ${table}`).join(';'));
    if (arena.system.redisUrl) {
      const redis = new Redis(arena.system.redisUrl);
      await redis.flushall().finally(() => redis.disconnect());
    }
    expect((await arena.operator().searchGames({})).items).toEqual([]);

    const names = listed.map(({ name }) => name);
    expect((await rebuild(arena, 'all')).map(({ name }) => name)).toEqual(names);
    // A slow machine may have had an outage, whose credits are events.
    const {
      'game.events': _events,
      'game.commands': _commands,
      'admin.events': _actions,
      ...same
    } = topics;
    expect(await settle(arena)).toMatchObject(same);
    const after = await readEverything(arena, ...samples);
    const rebuilt = after[ACTIONS].items.splice(0, names.length);
    expect(rebuilt.reverse()).toMatchObject(
      names.map((subject) => ({ type: 'ProjectionRebuilt', actor: 'operator', subject })),
    );
    for (const [read, answer] of Object.entries(before))
      expect({ [read]: after[read] }).toEqual({ [read]: answer });
    expect(await digests()).toEqual(rows);
    await expectBalancedBooks(arena);

    const watched = 'SELECT id FROM game.live_games EXCEPT SELECT game_id FROM clock.deadlines';
    expect(await arena.query(watched)).toEqual([]);

    await moveAgainstComputer(history.withComputer);
  }, 240_000);
}
