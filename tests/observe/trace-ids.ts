import { finishedGame, idOf, pairUp } from '../matchmaking/queue.fixture.js';
import { openRawSocket } from '../support/raw-socket.js';
import { linesOf, post } from './observe.fixture.js';

const traceparent = '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01';

export function traceIds(arena) {
  const commandIds = async (client, gameId) =>
    (await client.listGameEvents({ gameId })).items.map(({ commandId }) => commandId);

  test.concurrent("a move's id is in its answer, its log line and its event", async () => {
    const { gameId, first } = await arena.startGame();
    const headers = { 'idempotency-key': 'one', traceparent };
    const move = () =>
      post(arena, first, `/v1/games/${gameId}/moves`, { ply: 1, move: '11-15' }, headers);
    const { traceId } = await move();
    expect((await commandIds(first, gameId))[1]).toBe(traceId);
    expect(await linesOf(arena, traceId)).toMatchObject([
      {
        service: 'gateway',
        operation: 'move',
        code: 'ok',
        gameId,
        playerId: idOf(first),
        traceparent,
      },
    ]);
    expect(await move()).toMatchObject({ status: 200, traceId });
  });

  test.concurrent.each([
    [
      'acceptInvite',
      async () => {
        const { code } = await (await arena.guest()).createInvite({ variant: 'american' });
        return [await arena.guest(), `/v1/invites/${code}/accept`];
      },
    ],
    [
      'createBotGame',
      async () => [await arena.guest(), '/v1/bot-games', { variant: 'american', level: 'easy' }],
    ],
    [
      'offerRematch',
      async () => {
        const { game, first, second } = await finishedGame(arena);
        await first.offerRematch(game);
        return [second, `/v1/games/${game.gameId}/rematch`];
      },
    ],
  ])('the id of %s goes through matchmaking to GameCreated', async (operation, prepare) => {
    const [client, ...request] = await prepare();
    const { traceId, body } = await post(arena, client, ...request);
    expect((await commandIds(client, body.gameId))[0]).toBe(traceId);
    const lines = (await linesOf(arena, traceId)).filter((line) => line.operation === operation);
    expect(new Set(lines.map(({ context }) => context))).toEqual(new Set(['Calls', 'Requests']));
  });

  test.concurrent("a pairing's GameCreated names one of its tickets", async () => {
    const players = await Promise.all([arena.guest(), arena.guest()]);
    await pairUp(...players);
    const tickets = await arena.query(
      `SELECT 'ticket.' || id AS name, game_id FROM matchmaking.tickets WHERE player_id = ANY($1)`,
      [players.map(idOf)],
    );
    const [created] = await commandIds(players[0], tickets[0].game_id);
    expect(tickets.map(({ name }) => name)).toContain(created);
  });

  test.concurrent('a refusal has its id on every face, and with a bad token', async () => {
    const { gameId, second } = await arena.startGame();
    const move = { ply: 1, move: '11-15' };
    const path = `/v1/games/${gameId}/moves`;
    const query = `mutation { move(gameId: "${gameId}", ply: 1, move: "11-15") { seq } }`;
    const socket = await openRawSocket(arena, second.session.token);
    const refusals = [
      await post(arena, second, path, move, { traceparent: 'not one' }),
      (await post(arena, second, '/graphql', { query })).body.errors[0].extensions,
      await socket.ask({ type: 'move', id: 1, gameId, ...move }),
    ];
    for (const { traceId } of refusals) {
      const [line] = await linesOf(arena, traceId);
      expect(line).toMatchObject({ code: 'not_your_turn', gameId });
      expect(line).not.toHaveProperty('traceparent');
    }
    const { traceId } = await post(arena, second, path, move, { authorization: 'Bearer bad' });
    expect(await linesOf(arena, traceId)).toMatchObject([{ code: 'invalid_token' }]);
  });
}
