import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'),
).compilerOptions;

const swc = {
  swcrc: false,
  module: { type: 'es6' },
  jsc: {
    target: 'es2023',
    keepClassNames: true,
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true },
  },
};

const common = {
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', swc] },
  modulePathIgnorePatterns: ['<rootDir>/.nx', '<rootDir>/dist', '<rootDir>/tools/bench/peers'],
  moduleNameMapper: {
    ...Object.fromEntries(
      Object.entries(paths).map(([name, [entry]]) => [`^${name}$`, `<rootDir>/${entry}`]),
    ),
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
};

const onCluster = process.env.CROWNHEAD_TEST_MODE === 'cluster';

export default {
  // A cluster's first start fetches Kafka or its images.
  testTimeout: onCluster ? 240_000 : 60_000,
  // Each system spec file runs a whole system. Two clusters at once would starve each other's clocks.
  maxWorkers: onCluster ? 1 : 2,
  projects: [
    { ...common, displayName: 'unit', testMatch: ['<rootDir>/{libs,services,tools}/**/*.spec.ts'] },
    { ...common, displayName: 'system', testMatch: ['<rootDir>/tests/**/*.spec.ts'] },
  ],
};
