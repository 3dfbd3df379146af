import { checkPromises } from '../faults/checker.js';
import { startCrowd } from '../faults/crowd.js';
import { terminate } from './handover.fixture.js';

/** The default. */
const SESSION_MS = 6_000;
const EVERY_PROCESS = ['game', 'gateway', 'matchmaking', 'rating']
  .flatMap((service) => [service, `${service}-2`])
  .concat('auth', 'clock', 'bot', 'analytics');
/** A start takes seconds, and only these two are on the path of a move. */
const PROCESSES =
  process.env.CROWNHEAD_TEST_RESTARTS === 'all' ? EVERY_PROCESS : ['game', 'gateway'];

/** Prints the pauses. Their targets are for a quiet machine, and are not asserted. */
export function pauses(arena) {
  test('goes on through a rolling restart, and kill -9 of a game service', async () => {
    const { system } = arena;
    const crowd = arena.closeLater(await startCrowd(arena, { games: 40 }));
    async function spanOf(event) {
      const from = Date.now();
      await event();
      return { from, to: Date.now() };
    }

    await crowd.playsOn(1);
    const spans = {};
    for (const name of PROCESSES) {
      spans[`${name} stops`] = await spanOf(async () =>
        expect([name, await terminate(system, name)]).toEqual([name, 'exit code 0']),
      );
      spans[`${name} starts`] = await spanOf(() => system.startProcess(name));
    }
    await crowd.playsOn(1);
    const killed = await spanOf(async () => {
      await system.stopProcess('game-2');
      await crowd.playsOn(2);
    });
    await crowd.finish();
    crowd.close();

    const pauseIn = ({ from, to }) => crowd.longestPauseMs(from, to);
    const rolling = Object.entries(spans).map(([step, span]) => [step, pauseIn(span)]);
    const rollingMs = Math.max(...rolling.map(([, ms]) => ms));
    const figures = { rollingMs, killedMs: pauseIn(killed), steps: Object.fromEntries(rolling) };
    process.stdout.write(`Longest pauses: ${JSON.stringify(figures)}\n`);
    await checkPromises(arena, crowd);
    // Only the killed one is waited for until its session ends.
    expect(rollingMs).toBeLessThan(SESSION_MS - 1_000);
    expect(figures.killedMs).toBeGreaterThan(SESSION_MS / 2);
  });
}
