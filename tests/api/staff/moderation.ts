import { admins, nothing, ofGuest } from '../outcomes.js';

const reason = 'other';

export const table = {
  searchPlayers: [() => ({ query: 'an' }), admins()],
  getPlayerAccount: [ofGuest(), admins()],
  banPlayer: [() => ({ playerId: 'nobody', reason }), admins('player_not_found')],
  unbanPlayer: [ofGuest({ reason }), admins()],
  listBannedPlayers: [nothing, admins()],
  getBannedPlayerData: [ofGuest(), admins('invalid_request')],
  eraseBannedPlayer: [ofGuest(), admins('invalid_request')],
  addNote: [({ gameId }) => ({ subject: gameId, text: 'Looked at.' }), admins()],
  listNotes: [({ gameId }) => ({ subject: gameId }), admins()],
  eraseNote: [() => ({ noteId: 'none' }), admins('note_not_found')],
};

export async function callEach({ call, operator, gameId }) {
  const playerId = (await call('createGuest', null, { nickname: 'Dũng' })).player.id;
  await call('banPlayer', operator, { playerId, reason, note: 'A second account.' });
  const { id: noteId } = await call('addNote', operator, { subject: gameId, text: 'Looked at.' });
  for (const [list, input] of [
    ['searchPlayers', { query: 'dung' }],
    ['listBannedPlayers', {}],
    ['listNotes', { subject: gameId }],
  ])
    expect((await call(list, operator, input)).items).not.toEqual([]);
  await call('eraseNote', operator, { noteId });
  for (const name of ['getBannedPlayerData', 'eraseBannedPlayer', 'getPlayerAccount'])
    await call(name, operator, { playerId });
  await call('unbanPlayer', operator, { playerId, reason });
}
