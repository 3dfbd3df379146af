import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useProvider } from '../support/sign-in.js';
import { inspect } from './checker.js';
import { FAULTS } from './kinds/index.js';
import { buildMutant, editedFiles, MUTATIONS } from './mutations.js';
import { printReport } from './report.js';
import { useStage } from './stage.js';

/** A broken product may never catch up. */
const PATIENCE_MS = 20_000;

test.each(Object.entries(MUTATIONS))('a mutation still applies: %s', (_, { edits, faults }) => {
  expect(editedFiles(edits).size).toBeGreaterThan(0);
  expect(Object.keys(FAULTS)).toEqual(expect.arrayContaining(faults));
});

function isCaught(name, mutation, provider) {
  const options = {};
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'crownhead-mutant-'));
    options.commandFile = buildMutant(folder, mutation);
  });
  const stage = useStage({ options, provider });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test(`the checker finds ${mutation.count}`, async () => {
    await stage.crowd.clocksRun();
    try {
      for (const fault of mutation.faults) await stage.strike([fault]);
    } catch {
      // Players may notice first. The checker must find the breach in the records all the same.
    }
    const findings = await inspect(stage.arena, stage.crowd, PATIENCE_MS);
    printReport(`A product that ${name}`, stage, findings);
    expect(findings.breaches[mutation.count].length).toBeGreaterThan(0);
  }, 600_000);
}

if (process.env.CROWNHEAD_TEST_MUTANTS) {
  const provider = useProvider();
  for (const [name, mutation] of Object.entries(MUTATIONS))
    describe(`a product that ${name}`, () => isCaught(name, mutation, provider));
}
