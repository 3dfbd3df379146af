import { waitUntil } from '@crownhead/launcher';
import { readinessOf, terminate, urlOf } from './handover.fixture.js';

const NAMES = ['gateway', 'game', 'matchmaking', 'rating', 'clock', 'bot', 'analytics'];
const NO_GAMES = 'Waiting for: games.';

export function outages(arena) {
  /** Those that are not named must be ready. All must be alive. */
  async function expectReadiness(unready) {
    const { system } = arena;
    for (const name of NAMES) {
      const expected = unready[name] ?? 'ready';
      await waitUntil(
        `${name} to say "${expected}"`,
        async () => (await readinessOf(system, name)) === expected,
      );
      expect((await fetch(`${urlOf(system, name)}/healthz`)).status).toBe(200);
    }
  }

  test('every process stays ready when Kafka is lost', async () => {
    await arena.system.stopServer('kafka');
    await waitUntil('a game service to notice', () =>
      /crownhead\.game\.game\.commands.*Retrying after/.test(arena.system.logs()),
    );
    await expectReadiness({});
  });

  test('those that use Redis are not ready without it', async () => {
    await arena.system.stopServer('redis');
    const noRedis = 'Waiting for: Redis.';
    await expectReadiness({ gateway: NO_GAMES, game: noRedis, matchmaking: noRedis });
  });

  test('readiness is answered while Postgres hangs', async () => {
    const { system } = arena;
    await system.freeze('postgres');
    const states = await Promise.all(NAMES.map((name) => readinessOf(system, name)));
    expect(states).toEqual([
      NO_GAMES,
      ...NAMES.slice(1).map(() => expect.stringContaining('Postgres')),
    ]);
    for (const name of NAMES)
      expect((await fetch(`${urlOf(system, name)}/healthz`)).status).toBe(200);
  });

  test('every process still exits 0 on SIGTERM', async () => {
    const startedAt = performance.now();
    const endings = await Promise.all(NAMES.map((name) => terminate(arena.system, name)));
    process.stdout.write(
      `With no server, the last exit took ${Math.round(performance.now() - startedAt)} ms\n`,
    );
    expect(endings).toEqual(NAMES.map(() => 'exit code 0'));
  });
}
