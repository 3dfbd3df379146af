#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { registerReader } from '../build/dist-readers.mjs';

const bundle = new URL('../../dist/crownhead.js', import.meta.url);
if (!existsSync(bundle)) {
  console.error('error: Crownhead is not built yet. Run "npm run build".');
  process.exit(1);
}
registerReader();
await import(bundle.href);
