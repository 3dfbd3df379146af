import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, serverAnswers } from '@crownhead/launcher';
import { mode } from '../support/servers.js';

/** A fault test proves nothing unless its fault really happens. */
export function harness(arena) {
  let system;
  beforeAll(() => void (system = arena.system));

  const postgresAnswers = () => serverAnswers('postgres', system.databaseUrl);

  test('kill replaces the process, and every gateway is ready afterwards', async () => {
    const killed = system.pid('game');
    await system.kill('game');
    expect([isRunning(killed), isRunning(system.pid('game'))]).toEqual([false, true]);
    const answers = await Promise.all(system.urls.map((url) => fetch(`${url}/readyz`)));
    expect(answers.map(({ status }) => status)).toEqual(mode === 'cluster' ? [200, 200] : [200]);
  });

  test('a stopped server stays down until it is started', async () => {
    await system.stopServer('postgres');
    await sleep(2000);
    expect(await postgresAnswers()).toBe(false);
    await system.startServer('postgres');
    expect(await postgresAnswers()).toBe(true);
  });

  test('a frozen server is silent until it is thawed', async () => {
    await system.freeze('postgres');
    expect(await postgresAnswers()).toBe(false);
    await system.thaw('postgres');
    expect(await postgresAnswers()).toBe(true);
  });

  test('restart replaces the services', async () => {
    const before = system.pid('gateway');
    await system.restart();
    expect([isRunning(before), isRunning(system.pid('gateway'))]).toEqual([false, true]);
  });
}
