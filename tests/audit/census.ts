import { newPool, queueUp, useStillQueue } from '../matchmaking/queue.fixture.js';
import { FACES } from '../support/arena.js';
import { until } from './audit.fixture.js';

/** These count all that is in the system, so they run before any other test opens a socket. */
export function census(arena) {
  test('the players online are counted once each, over all gateways, until they leave', async () => {
    const { urls } = arena.system;
    const face = 'WebSocket';
    const [an, , leaver] = await Promise.all([
      arena.guest({ face, url: urls[0] }),
      arena.guest({ face, url: urls.at(-1) }),
      arena.guest({ face }),
      arena.guest({ face: 'REST' }),
    ]);
    const elsewhere = arena.connect({ face, url: urls.at(-1), session: an.session });
    await Promise.all([elsewhere.getAccount(), leaver.getAccount()]);
    await arena.connect({ face }).listVariants();
    await arena.operator(face).getOnline();
    leaver.close();

    const operator = arena.operator();
    const expected = { players: 2, sockets: 5, gateways: urls.length };
    const online = await until(
      'every gateway to have called its roll',
      () => operator.getOnline(),
      (counts) => Object.keys(expected).every((name) => counts[name] === expected[name]),
    );
    expect(online).toEqual(expected);
  });

  describe('with nobody being paired', () => {
    useStillQueue(arena);

    test('the queues list who waits, the fullest first, on every face', async () => {
      const [thai, russian] = [newPool('thai'), newPool('russian')];
      const join = async (terms) => queueUp(await arena.guest(), terms);
      const tickets = [await join(russian), await join(thai)];
      // It has waited a minute, and is too strong to be paired with the next.
      await arena.query(
        `WITH aged AS (UPDATE matchmaking.queue SET since = now() - interval '1 min' WHERE ticket_id = $1)
         UPDATE matchmaking.tickets SET rating = 3000 WHERE id = $1`,
        [tickets[1].id],
      );
      tickets.push(await join(thai));

      for (const face of FACES) {
        const { waiting, queues } = await arena.operator(face).getQueues({});
        expect(waiting).toBe(3);
        expect(queues).toMatchObject([
          { ...thai, rated: false, waiting: 2 },
          { ...russian, rated: false, waiting: 1 },
        ]);
        expect(queues[0].longestWaitMs).toBeGreaterThanOrEqual(60_000);
      }
      await Promise.all(tickets.map((ticket) => ticket.cancel()));
      expect(await arena.operator().getQueues()).toEqual({ waiting: 0, queues: [] });
    });
  });
}
