import { generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { makeGameId } from '@crownhead/contracts';
import { runCommand, waitUntil } from '@crownhead/launcher';
import { createGame, decide, hashOf, rule } from '@crownhead/referee';
import pg from 'pg';
import { play } from '../support/games.js';
import { OPENING } from '../support/lines.js';

export const quoted = pg.escapeLiteral;
const randomText = (length) => randomBytes(length / 2).toString('hex');

/** Seven events, and an eighth if it is resigned. It has no clock, so nothing else adds one. */
export async function playedGame(arena, { ends = true } = {}) {
  const table = await arena.startGame({ timeControl: { kind: 'none' } });
  const { createdAt } = await play(table, OPENING);
  if (ends) await table.first.resign({ gameId: table.gameId });
  return { ...table, createdAt };
}

export async function bodiesOf(arena, gameId) {
  const rows = await arena.query('SELECT body FROM game.events WHERE game_id = $1 ORDER BY seq', [
    gameId,
  ]);
  return rows.map(({ body }) => body);
}

export async function verdictOf(operator, starting) {
  let report = await starting;
  await waitUntil(
    'a verdict',
    async () =>
      report.finishedAt ??
      (report = await operator.getVerification({ verificationId: report.id })).finishedAt,
    60_000,
  );
  return report;
}

export async function verifyCommand(args, env) {
  const run = runCommand(['audit', 'verify', ...args], env);
  return { exit: await run.exited, output: run.output().trim() };
}

export const insertEvents = (gameId, bodies, firstSeq = 1) =>
  `INSERT INTO game.events VALUES ${bodies.map((body, index) => `(${quoted(gameId)}, ${firstSeq + index}, ${quoted(body)})`)}`;

/** Runs `work` while statements have changed these games' rows, as the database's owner could. */
export async function whileTampered(arena, gameIds, statements, work) {
  const theirs = `game_id IN (${gameIds.map(quoted)})`;
  const rewrite = (...sql) =>
    arena.query(`ALTER TABLE game.events DISABLE TRIGGER append_only; ${sql.join(';')};
      ALTER TABLE game.events ENABLE TRIGGER append_only`);
  const undoing = [];
  for (const table of ['game.events', 'game.signatures']) {
    const rows = JSON.stringify(await arena.query(`SELECT * FROM ${table} WHERE ${theirs}`));
    undoing.push(
      `DELETE FROM ${table} WHERE ${theirs}`,
      `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, ${quoted(rows)})`,
    );
  }
  await rewrite(...statements);
  try {
    return await work();
  } finally {
    await rewrite(...undoing);
  }
}

/** The events with one `commandId` changed, which the rules allow, and the chain mended. */
export function rewritten(bodies, seq) {
  let previous = '';
  return bodies.map((body) => {
    const { hash, ...event } = JSON.parse(body);
    if (event.seq === seq) event.commandId = 'forged';
    previous = hashOf(previous, event);
    return JSON.stringify({ ...event, hash: previous });
  });
}

export function newSigner(kid) {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  return {
    jwk: { ...publicKey.export({ format: 'jwk' }), kid },
    insertSignature(body) {
      const { gameId, seq, hash } = JSON.parse(body);
      const signature = sign(null, Buffer.from(hash), privateKey).toString('base64url');
      return `INSERT INTO game.signatures VALUES ('${gameId}', ${seq}, '${kid}', '${signature}')`;
    },
  };
}

/** A game that no server has played: its creation, two moves, a resignation and a later void. */
export function inventedGame(now, voidedAt = now) {
  const gameId = makeGameId(0, randomText(16));
  const by = (actor, at = now) => ({ actor, commandId: randomText(8), now: at, downtimeMs: 0 });
  const players = { first: { id: 'an', computer: null }, second: { id: 'binh', computer: null } };
  const setup = { variant: 'american', options: {}, timeControl: { kind: 'none' }, mode: 'friend' };
  const decisions = [createGame(gameId, { ...setup, players }, by('system'))];
  for (const step of [
    (state) => decide(state, { type: 'PlayMove', ply: 1, move: OPENING[0] }, by('an')),
    (state) => decide(state, { type: 'PlayMove', ply: 2, move: OPENING[1] }, by('binh')),
    (state) => decide(state, { type: 'Resign' }, by('an')),
    (state) => rule(state, { type: 'VoidGame', reason: 'other' }, by('operator', voidedAt)),
  ])
    decisions.push(step(decisions.at(-1).state));
  return { gameId, bodies: decisions.map(({ events }) => events[0].json) };
}
