import { expectNoBreach, inspect } from './checker.js';
import { FAULTS } from './kinds/index.js';
import { printReport } from './report.js';
import { isGrave, ROUNDS, seededRounds } from './rounds.js';
import { useStage } from './stage.js';

const MOST_MS_A_FAULT = 30_000;

function wholeNumber(name) {
  const text = process.env[`CROWNHEAD_TEST_${name.toUpperCase()}`];
  if (text !== undefined && !/^\d+$/.test(text))
    throw new Error(`--${name} must be a whole number, not "${text}".`);
  return text && Number(text);
}
const [faults, seed = 1] = ['faults', 'seed'].map(wholeNumber);

test("a cluster's short run has each fault once", () =>
  expect(ROUNDS.cluster.flat().sort()).toEqual(Object.keys(FAULTS).sort()));

test('a seed gives the same 200 faults, of every kind, and another seed gives others', () => {
  const rounds = seededRounds(200, 7);
  expect(rounds.flat()).toHaveLength(200);
  expect(new Set(rounds.flat())).toEqual(new Set(Object.keys(FAULTS)));
  expect(seededRounds(200, 7)).toEqual(rounds);
  expect(seededRounds(200, 8)).not.toEqual(rounds);
});

if (faults)
  describe('npm run test:chaos', () => {
    const stage = useStage({ seed });

    async function run() {
      let findings;
      try {
        for (const round of seededRounds(faults, seed)) {
          if (round.some(isGrave)) await stage.crowd.clocksRun();
          await stage.strike(round);
        }
      } finally {
        findings = await inspect(stage.arena, stage.crowd);
        printReport(`Seed ${seed}`, stage, findings);
      }
      expectNoBreach(findings.breaches);
    }
    test(`every promise is kept through ${faults} faults`, run, 600_000 + faults * MOST_MS_A_FAULT);
  });
