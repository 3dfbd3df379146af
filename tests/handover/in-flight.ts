import { waitUntil } from '@crownhead/launcher';
import pg from 'pg';
import { outcomeOf } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { openRawSocket } from '../support/raw-socket.js';
import { readinessOf, terminate } from './handover.fixture.js';

export function inFlight(arena) {
  test('are answered by a gateway and a service that stop, and then the socket is closed', async () => {
    const { system } = arena;
    const once = { url: system.urls[1], retryForMs: 0 };
    const [overRest, overSocket] = [await arena.startGame(), await arena.startGame()];
    const mover = arena.connect({ ...once, session: overRest.first.session });
    const raw = await openRawSocket(arena, overSocket.first.session.token, once.url);
    const move = { ply: 1, move: OPENING[0] };

    const blocker = new pg.Client(system.databaseUrl);
    await blocker.connect();
    blocker.on('error', () => {});
    await blocker.query('BEGIN; LOCK game.events, auth.players IN SHARE MODE');
    const requests = [
      outcomeOf(mover.move({ gameId: overRest.gameId, ...move })),
      outcomeOf(arena.connect(once).createGuest({ nickname: 'Chi' })),
    ];
    await waitUntil('both writes to wait', async () => {
      const { rowCount } = await blocker.query(`
        SELECT DISTINCT relation FROM pg_locks
        WHERE NOT granted AND relation IN ('game.events'::regclass, 'auth.players'::regclass)`);
      return rowCount === 2;
    });
    raw.send({ type: 'move', id: 1, gameId: overSocket.gameId, ...move });
    expect(await raw.ask({ type: 'ping', id: 2 })).toEqual({ type: 'ack', id: 2 });

    const names = ['gateway-2', 'auth'];
    const endings = names.map((name) => terminate(system, name));
    const told = new Set();
    await waitUntil('both ports to close', async () => {
      const states = await Promise.all(names.map((name) => readinessOf(system, name)));
      for (const state of states) told.add(state);
      return states.every((state) => state === 'closed');
    });
    await blocker.end();

    expect(told).toContain('The service is stopping.');
    expect(await Promise.all(requests)).toEqual(['accepted', 'accepted']);
    expect(await raw.nextAnswer()).toEqual({ type: 'ack', id: 1, seq: 2 });
    expect(await raw.closed()).toBe(1001);
    expect(await Promise.all(endings)).toEqual(['exit code 0', 'exit code 0']);
  });
}
