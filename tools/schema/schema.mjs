// `npm run schema` shows how prisma/schema differs from prisma/migrations, and fails if it does.
// `npm run schema -- <name>` writes that difference as a new migration.
// DATABASE_URL names a Postgres server on which a scratch database may be created.
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { diffAgainstSchema } from './engine.mjs';

const prismaFolder = join(import.meta.dirname, '../../prisma');
const migrations = join(prismaFolder, 'migrations');
const [name] = process.argv.slice(2);

if (!process.env.DATABASE_URL) {
  console.error('Set DATABASE_URL to a Postgres server on which a database may be created.');
  process.exit(1);
}

const scratchName = `scratch_${randomBytes(6).toString('hex')}`;
const scratchUrl = Object.assign(new URL(process.env.DATABASE_URL), { pathname: scratchName });
const server = new pg.Client(process.env.DATABASE_URL);
await server.connect();
await server.query(`CREATE DATABASE ${scratchName}`);
const scratch = new pg.Client(scratchUrl.href);
try {
  await scratch.connect();
  for (const file of readdirSync(migrations, { recursive: true }).sort())
    if (file.endsWith('.sql')) await scratch.query(readFileSync(join(migrations, file), 'utf8'));

  const script = await diffAgainstSchema(scratch, join(prismaFolder, 'schema'));
  if (script === undefined) console.log('The migrations match the schema.');
  else if (name) {
    const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
    const folder = join(migrations, `${stamp}_${name}`);
    mkdirSync(folder);
    writeFileSync(join(folder, 'migration.sql'), script);
    console.log(`Wrote ${folder}`);
  } else {
    console.error(`The migrations lack this:\n\n${script}`);
    process.exitCode = 1;
  }
} finally {
  await scratch.end();
  await server.query(`DROP DATABASE ${scratchName}`);
  await server.end();
}
