import { runCommand, waitUntil } from '@crownhead/launcher';
import { idOf, newsOf } from '../matchmaking/queue.fixture.js';
import { holdUpCommits } from '../ratings/books.fixture.js';
import { follow, play } from '../support/games.js';
import { serverVariables, startRebuild } from './projections.fixture.js';

const OPENING = ['11-15', '23-19'];
const SHADOWS = "SELECT nspname FROM pg_namespace WHERE nspname LIKE 'rebuild%'";

export function whilePlaying(arena) {
  /** As a long query would, this keeps a rebuild from its swap. */
  const holdUpSwap = (table) =>
    holdUpCommits(arena.system.databaseUrl, `LOCK ${table} IN ACCESS SHARE MODE`);

  async function wholeGame() {
    const table = await arena.startGame();
    await play(table, OPENING);
    await table.first.resign({ gameId: table.gameId });
    return table;
  }
  const listOf = async ({ first }) =>
    (await first.listPlayerGames({ playerId: idOf(first) })).items;

  test('games are made and played during rebuilds, of which one is killed', async () => {
    const tables = [await wholeGame()];
    const [lists, starts] = [
      await holdUpSwap('game.summaries'),
      await holdUpSwap('matchmaking.aborts'),
    ];
    const runs = [startRebuild(arena, 'game')];
    try {
      await lists.waitFor(1);
      runs.push(startRebuild(arena, 'game', 'matchmaking'));
      tables.push(await wholeGame());
      expect(await listOf(tables[0])).toMatchObject([{ status: 'finished' }]);
      await waitUntil('the second to queue', () => runs[1].output().includes('another rebuild'));
      await runs[0].stop('SIGKILL');
      await arena.operator().voidGame({ gameId: tables[0].gameId, reason: 'mistake' });
      await lists.release();

      await starts.waitFor(1);
      tables.push(await wholeGame());
      await starts.release();
      expect([await runs[1].exited, runs[1].output()]).toEqual([
        0,
        expect.stringMatching(/Rebuilt game from .* games.*Rebuilt matchmaking from .* records/s),
      ]);
    } finally {
      await Promise.all([lists.release(), starts.release(), ...runs.map((run) => run.stop())]);
    }

    tables.push(await wholeGame());
    expect(await arena.query(SHADOWS)).toEqual([]);
    for (const [index, table] of tables.entries()) {
      const { gameId, first } = table;
      expect(await listOf(table)).toMatchObject([
        { gameId, status: index ? 'finished' : 'voided' },
      ]);
      expect(await newsOf(first, 1)).toMatchObject([{ type: 'InviteAccepted', gameId }]);
    }
  });

  test('a game that the clock has forgotten times out after a rebuild, set by variables', async () => {
    const table = await arena.startGame({
      timeControl: { kind: 'fischer', mainMs: 2_000, incrementMs: 0 },
    });
    const watch = follow(table.second, table.gameId);
    await play(table, OPENING);
    const known = `SELECT FROM clock.deadlines WHERE game_id = $1 AND seq >= 3
      UNION ALL SELECT FROM clock.ended_games WHERE game_id = $1`;
    await waitUntil(
      'the deadline',
      async () => (await arena.query(known, [table.gameId])).length > 0,
    );
    // As after a restart, the service then has nothing in memory either. Without the lock, this
    // could deadlock with one of its commits.
    await arena.query(`LOCK clock.partitions;
      DELETE FROM clock.deadlines; UPDATE clock.partitions SET epoch = epoch + 1`);

    const run = runCommand(['rebuild', 'clock'], serverVariables(arena.system));
    expect([await run.exited, run.output()]).toEqual([0, expect.stringContaining('Rebuilt clock')]);
    expect((await watch.upToEnd()).at(-1).data).toMatchObject({
      winner: 'second',
      reason: 'timeout',
    });
  });
}
