import { analysts, nothing, ofGuest } from '../outcomes.js';

const FILTERED = [
  ...['searchGames', 'getOverview', 'getActivity', 'getComputerShare', 'getResults'],
  ...['getResultsByRating', 'getEndings', 'getLengths', 'getTimeUse', 'getWaits'],
  'getRatingDistribution',
];
const opponentId = 'computer-easy';

export const table = {
  ...Object.fromEntries(FILTERED.map((name) => [name, [nothing, analysts()]])),
  getPlayerRecord: [ofGuest(), analysts()],
  getHeadToHead: [ofGuest({ opponentId }), analysts()],
};

export async function callEach({ call, operator, playerId }) {
  for (const name of FILTERED) await call(name, operator);
  await call('getPlayerRecord', operator, { playerId });
  await call('getHeadToHead', operator, { playerId, opponentId });
}
