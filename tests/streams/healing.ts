import { Redis } from 'ioredis';
import { mode } from '../support/servers.js';
import { collect, eventually, openSocket, presenceOf, untilRead } from './sockets.fixture.js';

/** It kills processes, so it belongs with the fault tests. */
export function presenceHeals(arena) {
  test('presence heals after an owner dies, Redis is flushed and a gateway dies', async () => {
    const { system } = arena;
    const { gameId, first, second } = await arena.startGame({ timeControl: { kind: 'none' } });
    const presences = [];
    collect(second.watch(gameId, { onPresence: (presence) => presences.push(presence) }));
    async function untilKnown(...presence) {
      await untilRead(second, gameId, ...presence);
      await eventually(() => presences.at(-1), presenceOf(...presence));
    }
    const enter = async (token) =>
      (await openSocket(arena, 'WebSocket', { token, url: system.urls[0] })).watch(gameId);
    await untilKnown(false, true, 0);

    const owners = mode === 'cluster' ? ['game', 'game-2'] : ['game'];
    await Promise.all(owners.map((name) => system.kill(name)));
    await untilKnown(false, true, 0);
    if (mode === 'cluster') {
      const redis = new Redis(system.redisUrl);
      await redis.flushall().finally(() => redis.disconnect());
    }
    await Promise.all([enter(first.session.token), enter()]);
    await untilKnown(true, true, 1);

    // Those two sockets do not come back, and nobody is left to say that they have gone.
    await system.kill('gateway');
    await untilKnown(false, true, 0);
  }, 240_000);
}
