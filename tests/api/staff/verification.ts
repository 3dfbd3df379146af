import { admins, anyone, nothing, ofGame } from '../outcomes.js';

const unknown = [() => ({ verificationId: 'v-unknown' }), admins('verification_not_found')];

export const table = {
  getGameLog: [ofGame(), anyone()],
  listAuditKeys: [nothing, anyone()],
  verifyGame: [ofGame(), admins()],
  verifyGames: [() => ({ variant: 'no-such-game' }), admins('unknown_variant')],
  getVerification: unknown,
  listVerificationFaults: unknown,
  cancelVerification: unknown,
};

export async function callEach({ call, operator, gameId }) {
  await call('getGameLog', null, { gameId });
  await call('listAuditKeys');
  await call('verifyGame', operator, { gameId });
  const { id: verificationId } = await call('verifyGames', operator, {
    to: '2001-01-01T00:00:00Z',
  });
  for (const name of ['getVerification', 'listVerificationFaults', 'cancelVerification'])
    await call(name, operator, { verificationId });
}
