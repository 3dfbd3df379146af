import { presenceHeals } from '../streams/healing.js';
import { mode } from '../support/servers.js';
import { expectNoBreach, inspect } from './checker.js';
import { harness } from './harness.js';
import { FAULTS } from './kinds/index.js';
import { printReport } from './report.js';
import { ROUNDS } from './rounds.js';
import { useStage } from './stage.js';

const RESUMES_WITHIN_MS = 10_000;

const stage = useStage();

for (const round of ROUNDS[mode])
  test(`play survives ${round.join('; ')}`, async () => {
    await stage.crowd.clocksRun();
    for (const { name, from, to } of await stage.strike(round)) {
      const { leastPauseMs = 0, mostPauseMs = Infinity } = FAULTS[name];
      const pauseMs = stage.crowd.longestPauseMs(from, to);
      expect(pauseMs).toBeGreaterThanOrEqual(leastPauseMs);
      expect(pauseMs).toBeLessThan(mostPauseMs);
    }
  }, 240_000);

// A takeover waits for a session to run out, and not for the machine, as a restart does.
if (mode === 'cluster')
  test('play resumed within 10 s of a killed game service', () => {
    const { from, to } = stage.strikes.find(({ name }) => name === 'kill -9 of game');
    expect(stage.crowd.longestPauseMs(from, to)).toBeLessThan(RESUMES_WITHIN_MS);
  });

test('every promise was kept', async () => {
  const { breaches, figures } = await inspect(stage.arena, stage.crowd);
  stage.crowd.close();
  printReport(`Each fault once, ${mode}`, stage, { breaches, figures });
  expectNoBreach(breaches);
  expect(figures.games).toBeGreaterThan(100);
  const shown = ['games rated', 'idle players flagged', 'clock credits'];
  if (mode === 'cluster') shown.push('events repeated on the topic');
  expect(shown.filter((name) => figures[name] === 0)).toEqual([]);
}, 400_000);

describe('presence', () => presenceHeals(stage.arena));
describe('the faults themselves', () => harness(stage.arena));
