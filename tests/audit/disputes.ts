import { bearing, idOf, untilEverywhere } from '../accounts/accounts.fixture.js';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { openRawSocket } from '../support/raw-socket.js';
import { disputeWith, DUE, lostOnTime, until } from './audit.fixture.js';

export function disputes(arena) {
  /** Sends moves with the token that the player has now, whatever becomes of it. */
  async function moverOver(face, { session: { token } }) {
    if (face !== 'WebSocket')
      return (move) => outcomeOf(bearing(arena, token, { face }).move(move));
    const socket = await openRawSocket(arena, token);
    return async (move) => (await socket.ask({ type: 'move', id: 1, ...move })).code;
  }

  /** A lapsed token is refused in another place for each face. */
  async function lapsedOver(face) {
    const { gameId } = await lostOnTime(arena, async ({ gameId, first }) => {
      const move = await moverOver(face, first);
      await arena.operator().grantRole({ playerId: idOf(first), role: 'analyst' });
      await untilEverywhere(arena, first.session.token, 'token_expired');
      return async () => (await move({ gameId, ...DUE })) === 'token_expired';
    });
    return disputeWith(arena.operator(face), gameId, 'lapsed_token');
  }

  async function late() {
    const { gameId, first } = await lostOnTime(arena);
    expect(await outcomeOf(first.move({ gameId, ...DUE }))).toBe('game_over');
    return disputeWith(arena.operator(), gameId, 'late');
  }

  async function illegal() {
    const { gameId } = await lostOnTime(
      arena,
      async ({ gameId, first }) =>
        async () =>
          (await outcomeOf(first.move({ gameId, ply: 3, move: '1-32' }))) === 'illegal_move',
    );
    return disputeWith(arena.operator(), gameId, 'against_rules');
  }

  /** The player's socket drops, and only others send the move. */
  async function silent() {
    const operator = arena.operator();
    const recorded = (gameId, kind) =>
      until(
        `${kind} in ${gameId}`,
        () => operator.listGameIncidents({ gameId }),
        ({ items }) => items.some((incident) => incident.kind === kind),
      );
    const { gameId } = await lostOnTime(arena, async ({ gameId, first, second }) => {
      const [raw, stranger] = [
        await openRawSocket(arena, first.session.token),
        await arena.guest(),
      ];
      await raw.ask({ type: 'subscribe', id: 1, gameId });
      await recorded(gameId, 'connected');
      raw.socket.terminate();
      await recorded(gameId, 'disconnected');
      return async () => {
        const sent = [second, stranger].map((other) => outcomeOf(other.move({ gameId, ...DUE })));
        return (await Promise.all(sent)).join() === 'not_your_turn,not_a_player';
      };
    });
    await recorded(gameId, 'against_rules');
    return operator.getTimeDispute({ gameId });
  }

  test.concurrent('"I lost on time but I had moved" gets the verdict that fits', async () => {
    const all = await Promise.all([late(), silent(), illegal(), ...FACES.map(lapsedOver)]);
    const refusedByUs = {
      verdict: 'refused_by_us',
      decidedBy: { kind: 'lapsed_token', code: 'token_expired', ply: 3 },
    };
    expect(all).toMatchObject([
      { verdict: 'late', decidedBy: { code: 'game_over', ply: 3 }, connected: null },
      { verdict: 'never_received', decidedBy: null, connected: false, evidence: [] },
      { verdict: 'refused_by_rules', decidedBy: { code: 'illegal_move' } },
      ...FACES.map(() => refusedByUs),
    ]);
    for (const { verdict, clock, decidedBy } of all) {
      expect(clock).toMatchObject({ side: 'first', ply: 3, allowanceMs: 2_000, graceMs: 0 });
      expect(Date.parse(clock.flagFellAt) - Date.parse(clock.turnStartedAt)).toBe(
        2_000 + clock.outageMs,
      );
      if (decidedBy) expect(decidedBy.at >= clock.flagFellAt).toBe(verdict === 'late');
    }
  });
}
