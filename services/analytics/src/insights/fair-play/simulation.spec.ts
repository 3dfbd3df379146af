import { conductIn } from './conduct.js';
import { evidenceIn } from './detectors.js';
import { CHEATS, gamesOf, HONEST } from './people.fixture.js';

/** Set `CROWNHEAD_SIMULATED` to simulate that many of each, and print the rates. */
const asked = Number(process.env.CROWNHEAD_SIMULATED ?? 0);
const PLAYERS = asked || 200;

function signalsAmong(games) {
  const conduct = games.flatMap(conductIn);
  const of = (id) => evidenceIn(conduct.filter(({ playerId }) => playerId === id));
  return ['me', 'friend'].flatMap(of);
}

function shareOf(name, behaviour, isWrong) {
  let wrong = 0;
  for (let seed = 0; seed < PLAYERS; seed++)
    if (isWrong(signalsAmong(gamesOf(behaviour, seed)))) wrong++;
  if (asked) process.stdout.write(`${name}: ${wrong} of ${PLAYERS}\n`);
  return wrong / PLAYERS;
}

test.each(Object.entries(HONEST))('false alarms stay within 1%%: %s', (name, behaviour) => {
  const raised = (evidence) => evidence.length > 0;
  expect(shareOf(`False alarms, ${name}`, behaviour, raised)).toBeLessThanOrEqual(0.01);
});

test.each(Object.entries(CHEATS))('misses stay within 5%%: %s', (name, [kind, behaviour]) => {
  const missed = (evidence) => !evidence.some((each) => each.kind === kind);
  expect(shareOf(`Misses, ${name}`, behaviour, missed)).toBeLessThanOrEqual(0.05);
});
