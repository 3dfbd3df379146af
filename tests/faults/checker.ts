import { ofType } from '../support/games.js';
import { gatherEvidence } from './evidence.js';
import { judge } from './judge.js';

const BREACHES_SHOWN = 5;

/** How much there was to judge. */
function figuresOf({ games }, { byGame }) {
  const held = [...byGame.values()];
  const events = held.flatMap(({ journal }) => journal);
  const endings = ofType(events, 'GameEnded');
  const endedBy = (reason) => endings.filter(({ data }) => data.reason === reason).length;
  return {
    games: games.length,
    'games rated': held.filter(({ ledger }) => ledger.length > 0).length,
    'games left standing': games.length - endings.length,
    'games aborted, heard of too late': endedBy('no_first_move'),
    'idle players flagged': endedBy('timeout'),
    'acknowledged moves': games.flatMap(({ acknowledged }) => acknowledged).length,
    'clock credits': ofType(events, 'ClockCredited').length,
    'events repeated on the topic': held.flatMap((game) => game.events).length - events.length,
  };
}

/** Ends the crowd's play, and gives the `breaches` by kind, and the run's `figures`. */
export async function inspect(arena, crowd, patienceMs = undefined) {
  await crowd.finish(patienceMs);
  const gameIds = crowd.games.map(({ gameId }) => gameId);
  const evidence = await gatherEvidence(arena, gameIds, patienceMs);
  return { breaches: judge(crowd, evidence), figures: figuresOf(crowd, evidence) };
}

export function expectNoBreach(breaches) {
  const found = Object.entries(breaches)
    .filter(([, list]) => list.length > 0)
    .map(([kind, list]) => [`${list.length} ${kind}`, list.slice(0, BREACHES_SHOWN)]);
  expect(Object.fromEntries(found)).toEqual({});
}

/** Throws on any breach, and otherwise gives the run's figures. */
export async function checkPromises(arena, crowd) {
  const { breaches, figures } = await inspect(arena, crowd);
  expectNoBreach(breaches);
  return figures;
}
