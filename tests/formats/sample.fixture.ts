import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { applyMigrations, readMigrations } from '@crownhead/db';
import { openDataFolder, projectFile, startEmbeddedPostgres } from '@crownhead/launcher';
import pg from 'pg';

const SAMPLES = projectFile('tests/formats/samples');

export const sampleNames = () => readdirSync(SAMPLES).sort();
export const sampleFile = (name) => join(SAMPLES, name, 'installation.json.br');
export const backupFile = (name) => join(SAMPLES, name, 'backup.tar.gz');

export const readSample = (name) =>
  JSON.parse(brotliDecompressSync(readFileSync(sampleFile(name))));

export function writeSample(name, sample) {
  mkdirSync(dirname(sampleFile(name)));
  writeFileSync(sampleFile(name), brotliCompressSync(JSON.stringify(sample)));
}

async function withDatabaseOf(dataDir, use) {
  const folder = await openDataFolder(dataDir, 'embedded');
  try {
    const client = new pg.Client((await startEmbeddedPostgres(folder)).url);
    await client.connect();
    return await use(client).finally(() => client.end());
  } finally {
    await folder.close();
  }
}

/** A stopped folder as it is, the log's tables included. Rows stay text, which keeps a bigint whole. */
export function dumpFolder(dataDir) {
  const keys = readdirSync(join(dataDir, 'keys')).map((name) => `keys/${name}`);
  const files = ['crownhead-mode', 'servers.json', ...keys].map((name) => [
    name,
    readFileSync(join(dataDir, name), 'utf8'),
  ]);
  return withDatabaseOf(dataDir, async (client) => {
    const all = async (text) => (await client.query(text)).rows;
    const tables = {};
    for (const { name } of await all(`
      SELECT schemaname || '.' || tablename AS name FROM pg_tables
      WHERE schemaname NOT IN ('pg_catalog', 'information_schema', 'public') ORDER BY 1`))
      [{ rows: tables[name] }] = await all(
        `SELECT coalesce(json_agg(t), '[]')::text AS rows FROM ${name} t`,
      );
    return {
      files: Object.fromEntries(files),
      migrations: await all(
        'SELECT migration_name AS name, checksum FROM public._prisma_migrations ORDER BY 1',
      ),
      tables,
      sequences: await all(`
        SELECT schemaname || '.' || sequencename AS name, last_value AS value FROM pg_sequences
        WHERE last_value IS NOT NULL`),
    };
  });
}

/** Makes the folder that the sample's version left: with its migrations, and no later one. */
export async function loadFolder(dataDir, { files, migrations, tables, sequences }) {
  mkdirSync(join(dataDir, 'keys'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dataDir, name), text);
  const own = (await readMigrations(projectFile('prisma/migrations'))).slice(0, migrations.length);
  expect(own).toMatchObject(migrations);
  await withDatabaseOf(dataDir, async (client) => {
    await client.query('BEGIN');
    await applyMigrations(client, own);
    await client.query('SET LOCAL session_replication_role = replica');
    for (const [name, rows] of Object.entries(tables))
      await client.query(
        `INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`,
        [rows],
      );
    for (const { name, value } of sequences)
      await client.query('SELECT setval($1, $2)', [name, value]);
    await client.query('COMMIT');
  });
}

/** These tell of the moment of asking. */
const PASSING = ['serverTime', 'presence'];

/** An answer's JSON, a list for lines of JSON, or else its text. */
export async function ask(url, token, path) {
  const response = await fetch(url + path, { headers: { authorization: `Bearer ${token}` } });
  const text = await response.text();
  expect([path, response.status, text]).toEqual([path, 200, text]);
  const parse = (json) =>
    JSON.parse(json, (key, value) => (PASSING.includes(key) ? undefined : value));
  if (path.startsWith('/v1/exports/')) return text.trim().split('\n').map(parse);
  return response.headers.get('content-type').startsWith('application/json') ? parse(text) : text;
}

/** Each stored answer is given again. It may have gained fields. */
export async function expectSameAnswers(url, { answers, apiKeys }) {
  for (const { path, as, answer } of answers)
    expect({ [path]: await ask(url, apiKeys[as], path) }).toMatchObject({ [path]: answer });
}
