import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/*.fixture.ts', 'tests/**/*.ts'];
const BENCHMARK_PEERS = 'tools/bench/peers/**';

const depConstraints = [
  {
    sourceTag: 'type:pure',
    onlyDependOnLibsWithTags: ['type:pure'],
    allowedExternalImports: ['zod', 'canonicalize', 'fast-check'],
  },
  { sourceTag: 'type:client', onlyDependOnLibsWithTags: ['type:pure'] },
  { sourceTag: 'type:web', onlyDependOnLibsWithTags: ['type:client', 'type:pure'] },
  { sourceTag: 'type:lib', onlyDependOnLibsWithTags: ['type:pure', 'type:lib'] },
  { sourceTag: 'type:service', onlyDependOnLibsWithTags: ['type:pure', 'type:lib'] },
  { sourceTag: 'type:tool', onlyDependOnLibsWithTags: ['*'] },
];

export default defineConfig(
  { ignores: ['**/dist', '**/generated', '.nx'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommended],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        // The command loads services lazily, so that offline commands never load NestJS.
        { depConstraints, checkDynamicDependenciesExceptions: ['@crownhead/.*'] },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{libs,services,tools}/**/*.{ts,tsx}'],
    ignores: [...TESTS, BENCHMARK_PEERS],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/await-thenable': 'error',
    },
  },
  {
    files: ['libs/{rules,clocks,pdn,search,contracts,referee}/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Time is an argument in pure libraries.' },
        { object: 'Math', property: 'random', message: 'Chance is an argument in pure libraries.' },
      ],
    },
  },
  {
    files: ['libs/contracts/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name="z"]',
          message: 'Write `import * as z`, or a browser loads all of zod, with every locale.',
        },
      ],
    },
  },
  {
    files: ['services/web/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@crownhead/*', '!@crownhead/client', '!@crownhead/contracts'],
              message: 'The browser client knows only the public API.',
            },
          ],
        },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(Identifier, JSXIdentifier)[name=/innerHTML/i]',
          message: "Players' text must stay text.",
        },
      ],
    },
  },
  { files: TESTS, languageOptions: { globals: globals.jest } },
);
