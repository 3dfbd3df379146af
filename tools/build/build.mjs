import { join } from 'node:path';
import { build } from 'esbuild';

const root = join(import.meta.dirname, '../..');

// esbuild emits no decorator metadata, so every NestJS constructor parameter carries `@Inject`.
await build({
  absWorkingDir: root,
  entryPoints: { crownhead: 'tools/cli/src/main.ts' },
  outdir: 'dist',
  tsconfig: 'tsconfig.base.json',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  sourcemap: true,
  logLevel: 'warning',
});
