import { serverAnswers } from '@crownhead/launcher';

/** A fault test proves nothing unless its fault really happens. */
export function harness(arena) {
  let system;
  beforeAll(() => void (system = arena.system));

  const postgresAnswers = () => serverAnswers('postgres', system.databaseUrl);

  test('a frozen server is silent until it is thawed', async () => {
    await system.freeze('postgres');
    expect(await postgresAnswers()).toBe(false);
    await system.thaw('postgres');
    expect(await postgresAnswers()).toBe(true);
  });
}
