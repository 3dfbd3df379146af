import { createHash } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readIfPresent, root, tool } from './checkout.mjs';

const STAMP = 'libs/db/src/generated/.inputs';

function digestOfInputs() {
  const schemas = readdirSync(join(root, 'prisma/schema')).map((name) => `prisma/schema/${name}`);
  const inputs = [...schemas, 'prisma.config.ts', 'node_modules/prisma/package.json'];
  return createHash('sha256').update(inputs.map(readIfPresent).join('\0')).digest('hex');
}

export async function generateIfNeeded() {
  const digest = digestOfInputs();
  if (readIfPresent(STAMP) === digest) return;
  await tool('prisma', ['generate', '--no-hints']);
  writeFileSync(join(root, STAMP), digest);
}
