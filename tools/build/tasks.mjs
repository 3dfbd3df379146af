// What the npm scripts do. It must load on a fresh clone, so it imports no package at the top.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { root, step, tool } from './checkout.mjs';
import { generateIfNeeded } from './generate.mjs';
import { installIfNeeded } from './install.mjs';

const [task, ...args] = process.argv.slice(2);

async function build() {
  const [{ bundleCommand }, { bundleWeb }] = await Promise.all([
    import('./bundle.mjs'),
    import('./bundle-web.mjs'),
  ]);
  await Promise.all([bundleCommand(), bundleWeb()]);
}

/** In this process, so that the signals that npm passes on reach it. */
async function become(path, ...leadingArgs) {
  const file = join(root, path);
  process.argv = [process.execPath, file, ...leadingArgs, ...args];
  // npm moves to the checkout, but a path on the command line starts where the user typed it.
  process.chdir(process.env.INIT_CWD ?? root);
  await import(pathToFileURL(file).href);
}

function jest(jestArgs, env) {
  const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  const program = 'node_modules/jest/bin/jest.js';
  return step(process.execPath, [...flags, program, ...jestArgs], { NODE_ENV: 'test', ...env });
}

function systemTests(mode, jestArgs = [], env = {}) {
  return jest([...jestArgs, '--selectProjects=system'], { CROWNHEAD_TEST_MODE: mode, ...env });
}

async function launch(command) {
  await build();
  await become('tools/bin/crownhead.mjs', command);
}

/** These spend minutes killing processes and damaging data, so they have a script of their own. */
const DOING_DAMAGE = 'tests/(backup|faults|launcher|overload|records)/';
const ONLY_ON_A_CLUSTER = 'tests/(deploy|handover)/';
const IN_A_BROWSER = 'tests/browser/';
/** These start no cluster, or test only what the gateway does alone. */
const SAME_ON_A_CLUSTER = 'tests/(cli/|formats/|overload/|play/settings)';

/** `--brief` leaves out what is slow on one way of running, and is also run on the other. */
const BRIEF = '--brief';
const ALSO_RUN_THE_OTHER_WAY = {
  embedded: 'tests/faults/faults',
  cluster: 'tests/(launcher|play|records)/',
};

function chosenTests(mode, jestArgs) {
  const left = args.includes(BRIEF)
    ? [`--testPathIgnorePatterns=${ALSO_RUN_THE_OTHER_WAY[mode]}`]
    : [];
  return systemTests(mode, [...args.filter((arg) => arg !== BRIEF), ...jestArgs, ...left]);
}

const TASKS = {
  build,
  start: () => launch('start'),
  cluster: () => launch('cluster'),
  jest: () => jest(args),
  async test() {
    await build();
    // Outside Nx, ESLint has no project graph and skips the rule on module boundaries.
    const targets = '--targets=lint-all,format-check,typecheck';
    await tool('nx', ['run-many', targets, '--projects=workspace', '--outputStyle=static']);
    await jest(['--selectProjects=unit']);
    const left = [DOING_DAMAGE, ONLY_ON_A_CLUSTER, IN_A_BROWSER].join('|');
    await systemTests('embedded', [`--testPathIgnorePatterns=${left}`]);
  },
  async 'test:faults'() {
    await build();
    await chosenTests('embedded', [`--testPathPatterns=${DOING_DAMAGE}`]);
  },
  async 'test:cluster'() {
    await build();
    const left = `--testPathIgnorePatterns=${IN_A_BROWSER}|${SAME_ON_A_CLUSTER}`;
    await chosenTests('cluster', [left]);
  },
  async 'test:chaos'() {
    const options = {
      faults: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
    };
    const { faults, seed } = parseArgs({ args, options }).values;
    await build();
    const env = { CROWNHEAD_TEST_FAULTS: faults, CROWNHEAD_TEST_SEED: seed };
    await systemTests('cluster', ['tests/faults/chaos'], env);
  },
  async 'test:mutants'() {
    await build();
    const env = { CROWNHEAD_TEST_MUTANTS: 'all' };
    await systemTests('cluster', ['tests/faults/mutants', ...args], env);
  },
  async 'test:browser'() {
    await build();
    await systemTests('embedded', [IN_A_BROWSER, ...args]);
  },
  async bench() {
    await build();
    await (await import('./bundle.mjs')).bundleBenchmark();
    await become('dist/bench.js');
  },
  schema: () => step(process.execPath, ['tools/schema/schema.mjs', ...args]),
};

await installIfNeeded();
await generateIfNeeded();
await TASKS[task]();
