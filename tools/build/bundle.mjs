import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './checkout.mjs';
import { buildInMemory, HASHED, removeStale, writeIfChanged } from './output.mjs';

const dist = join(root, 'dist');

async function bundle(options) {
  // esbuild emits no decorator metadata, so every NestJS constructor parameter carries `@Inject`.
  const { outputFiles } = await buildInMemory({
    outdir: dist,
    tsconfig: 'tsconfig.base.json',
    packages: 'external',
    platform: 'node',
    target: 'node20',
    sourcemap: true,
    ...options,
  });
  mkdirSync(dist, { recursive: true });
  // Entries go last, so that a command that starts meanwhile finds every chunk that it names.
  outputFiles.filter(({ path }) => HASHED.test(path)).forEach(writeIfChanged);
  outputFiles.filter(({ path }) => !HASHED.test(path)).forEach(writeIfChanged);
  return outputFiles;
}

export async function bundleCommand() {
  const entryPoints = {
    crownhead: 'tools/cli/src/main.ts',
    'examiner-worker': 'services/game/src/verification/jobs/examiner.ts',
    'bot-worker': 'services/bot/src/thinking/worker.ts',
    'verification-worker': 'services/game/src/verification/jobs/worker.ts',
  };
  removeStale(dist, await bundle({ entryPoints, splitting: true }));
}

export async function bundleBenchmark() {
  await bundle({ entryPoints: { bench: 'tools/bench/src/main.ts' } });
}
