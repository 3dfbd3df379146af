import { admins, analysts, nothing, ofGame } from '../outcomes.js';

const reason = 'other';

export const table = {
  getGameTimeline: [ofGame(), admins()],
  getGameAt: [ofGame({ seq: 1 }), admins()],
  listGameIncidents: [ofGame(), admins()],
  getTimeDispute: [ofGame(), admins()],
  endGame: [ofGame({ outcome: 'draw', reason }), admins('game_over')],
  voidGame: [() => ({ gameId: 'g0-0000000000000000', reason }), admins('game_not_found')],
  getOnline: [nothing, analysts()],
  getQueues: [nothing, analysts()],
};

export async function callEach({ arena, call, operator }) {
  const { gameId, first } = await arena.startGame();
  await call('move', first.session.token, { gameId, ply: 1, move: '11-19' });
  await call('endGame', operator, { gameId, outcome: 'draw', reason });
  await call('voidGame', operator, { gameId, reason, note: 'A trial.' });
  await call('getGameTimeline', operator, { gameId, withPieces: true });
  await call('getGameAt', operator, { gameId, seq: 1 });
  for (const read of ['listGameIncidents', 'getTimeDispute'])
    await call(read, operator, { gameId });
  for (const read of ['getOnline', 'getQueues']) await call(read, operator, {});
}
