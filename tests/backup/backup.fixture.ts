import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand } from '@crownhead/launcher';
import pg from 'pg';

/** Gives new paths, in a folder that is deleted after the tests. */
export function useScratch() {
  const folder = mkdtempSync(join(tmpdir(), 'crownhead-backup-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  let count = 0;
  return (name) => join(folder, `${++count}-${name}`);
}

/** Runs the command, which must succeed, and gives its JSON. */
export async function succeeds(args, env) {
  const run = runCommand([...args, '--json'], env);
  expect([await run.exited, run.output()]).toEqual([0, expect.any(String)]);
  return JSON.parse(run.output().trim().split('\n').at(-1));
}

export async function expectRefusal(args, message, env) {
  const run = runCommand(args, env);
  expect([await run.exited, run.output()]).toEqual([1, expect.stringMatching(message)]);
}

/** Opens a connection, which holds whatever its statement locks until it is ended. */
export async function holding(databaseUrl, statement) {
  const client = new pg.Client(databaseUrl);
  client.on('error', () => {});
  await client.connect();
  await client.query(statement);
  return client;
}
