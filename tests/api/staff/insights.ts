import { members, rankedPair, signalOf } from '../../insights/ranked.fixture.js';
import { bearing } from '../../accounts/accounts.fixture.js';
import { emptyQueue } from '../../matchmaking/queue.fixture.js';
import { admins, analysts, nothing } from '../outcomes.js';

const noSignal = [() => ({ signalId: 's-none' }), admins('signal_not_found')];

export const table = {
  exploreOpening: [() => ({ variant: 'american', moves: '11-15' }), analysts()],
  listSignals: [nothing, admins()],
  getSignal: noSignal,
  dismissSignal: noSignal,
  listAdminActions: [nothing, admins()],
};

export async function callEach({ arena, call, operator }) {
  await emptyQueue(arena);
  const pair = await rankedPair(await members(arena, 'An', 'Bình'), 'pool');
  await pair.loseInTurn([0, 1, 0, 1, 0]);
  const { id: signalId } = await signalOf(bearing(arena, operator), pair.ids[0], 'boosting', 5);
  await call('exploreOpening', operator, { variant: 'pool' });
  await call('listSignals', operator);
  await call('getSignal', operator, { signalId });
  await call('dismissSignal', operator, { signalId });
  await call('listAdminActions', operator);
}
