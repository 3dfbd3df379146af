import { existsSync } from 'node:fs';
import { isRunning, runCommand, waitUntil } from '@crownhead/launcher';
import { finishedGame, idOf } from '../matchmaking/queue.fixture.js';
import { mode } from '../support/servers.js';
import { rebuild, startRebuild } from './projections.fixture.js';

export function command(arena) {
  test.concurrent('it names what is wrong, and makes no folder', async () => {
    const nowhere = `${arena.system.dataDir}/nowhere`;
    const runs = [
      startRebuild(arena, 'clock', 'tickets'),
      runCommand(['rebuild', 'all', `--data=${nowhere}`]),
    ];
    expect(await Promise.all(runs.map((run) => run.exited))).toEqual([1, 1]);
    expect(runs.map((run) => run.output())).toEqual([
      expect.stringMatching(/No projection is named "tickets".* rating/),
      expect.stringContaining(`has never run from ${nowhere}`),
    ]);
    expect(existsSync(nowhere)).toBe(false);
  });

  if (mode === 'embedded') {
    test.concurrent('it runs the database of a folder whose server is stopped', async () => {
      const { first, gameId } = await finishedGame(arena);
      await arena.query('DELETE FROM game.summaries WHERE id = $1', [gameId]);
      const pid = arena.system.pid('game');
      process.kill(pid);
      try {
        await waitUntil('the server to stop', () => !isRunning(pid));
        await rebuild(arena, 'game');
      } finally {
        await arena.system.restart();
      }
      const { items } = await first.listPlayerGames({ playerId: idOf(first) });
      expect(items).toMatchObject([{ gameId }]);
    });
  }
}
