import { BUDGETS } from '@crownhead/contracts';
import { admin, bearing } from '../accounts/accounts.fixture.js';
import { openRawSocket } from '../support/raw-socket.js';
import { disputeWith, DUE, lostOnTime } from './audit.fixture.js';

/** For a system whose rate limits are on. */
export function rateLimitedDispute(arena) {
  test('a move that its rate limit turned away in time was refused by us', async () => {
    const operator = bearing(arena, (await admin(arena, 'token')).output);
    const { gameId } = await lostOnTime(arena, async ({ gameId, first }) => {
      const { socket, send } = await openRawSocket(arena, first.session.token);
      const answerTo = (frame) =>
        new Promise((resolve) => {
          socket.on('message', (text) => {
            if (text.includes(`"id":"${frame.id}"`)) resolve(JSON.parse(text));
          });
          send(frame);
        });
      const idleOffer = { type: 'offerDraw', gameId, ply: 99 };
      for (let id = 1; id < BUDGETS.moves.requests; id++) send({ ...idleOffer, id });
      await answerTo({ ...idleOffer, id: 'last' });
      // The budget's window may end on the way.
      return async () =>
        (await answerTo({ type: 'move', id: 'due', gameId, ...DUE })).code === 'rate_limited';
    });

    expect(await disputeWith(operator, gameId, 'rate_limited')).toMatchObject({
      verdict: 'refused_by_us',
      decidedBy: { side: 'first', kind: 'rate_limited', code: 'rate_limited', ply: 3, count: 1 },
    });
  });
}
