import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './checkout.mjs';
import { hasReaders } from './dist-readers.mjs';

const dist = join(root, 'dist');
const CHUNK = /-[A-Z0-9]{8}\.js(\.map)?$/;

function writeIfChanged({ path, contents }) {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  const draft = `${path}.${process.pid}.partial`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

async function bundle(options) {
  // esbuild emits no decorator metadata, so every NestJS constructor parameter carries `@Inject`.
  const { outputFiles } = await build({
    absWorkingDir: root,
    outdir: dist,
    tsconfig: 'tsconfig.base.json',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: true,
    logLevel: 'warning',
    write: false,
    ...options,
  }).catch((error) => {
    const alreadyPrinted = error.errors?.length > 0;
    if (alreadyPrinted) process.exit(1);
    throw error;
  });
  mkdirSync(dist, { recursive: true });
  // Entries go last, so that a command that starts meanwhile finds every chunk that it names.
  outputFiles.filter(({ path }) => CHUNK.test(path)).forEach(writeIfChanged);
  outputFiles.filter(({ path }) => !CHUNK.test(path)).forEach(writeIfChanged);
  return outputFiles.map(({ path }) => path);
}

export async function bundleCommand() {
  const entryPoints = {
    crownhead: 'tools/cli/src/main.ts',
    'examiner-worker': 'services/game/src/verification/jobs/examiner.ts',
    'bot-worker': 'services/bot/src/thinking/worker.ts',
    'verification-worker': 'services/game/src/verification/jobs/worker.ts',
  };
  const current = await bundle({ entryPoints, splitting: true });
  if (hasReaders()) return;
  for (const path of readdirSync(dist).map((name) => join(dist, name))) {
    if (CHUNK.test(path) && !current.includes(path)) rmSync(path, { force: true });
  }
}

export async function bundleBenchmark() {
  await bundle({ entryPoints: { bench: 'tools/bench/src/main.ts' } });
}
