import { Database } from '@crownhead/db';
import { runCommand, runningDatabaseUrl, waitUntil } from '@crownhead/launcher';
import { EmbeddedLog, KafkaLog } from '@crownhead/log';
import { findVariant } from '@crownhead/rules';
import { idOf } from '../matchmaking/queue.fixture.js';

const READERS = ['game', 'matchmaking', 'clock', 'bot', 'rating', 'analytics'];
const inEach = (services, select) => services.map(select).join(' UNION ALL ');

export const serverVariables = ({ databaseUrl, kafkaBrokers = [] }) => ({
  DATABASE_URL: databaseUrl,
  KAFKA_BROKERS: kafkaBrokers.join(),
});

/** Where a cluster's servers are in containers, its folder does not know of them. */
export function startRebuild({ system }, ...args) {
  const isInContainers = system.mode === 'cluster' && !runningDatabaseUrl(system.dataDir);
  const env = isInContainers ? serverVariables(system) : {};
  return runCommand(['rebuild', ...args, `--data=${system.dataDir}`], env);
}

/** Runs the command, which must succeed, and gives its lines of JSON. */
export async function rebuild(arena, ...names) {
  const run = startRebuild(arena, ...names, '--json');
  expect([await run.exited, run.output()]).toEqual([0, expect.any(String)]);
  const lines = run.output().split('\n');
  return lines.filter((line) => line.startsWith('{"name"')).map((line) => JSON.parse(line));
}

/** Waits until nothing is on its way to a projection. Gives how many records each topic has. */
export async function settle(arena) {
  const { databaseUrl, kafkaBrokers: brokers } = arena.system;
  const db = new Database(databaseUrl);
  const log = brokers
    ? new KafkaLog({ brokers, gamePartitions: 1, sessionMs: 6_000 })
    : await EmbeddedLog.openToRead(db);
  const sizes = {};
  try {
    await waitUntil('every service to catch up', async () => {
      const { rows } = await db.pool.query(`
        SELECT topic, partition, next_offset::int AS offset,
          EXISTS (${inEach([...READERS, 'auth'], (name) => `SELECT FROM ${name}.outbox`)}
            UNION ALL SELECT FROM analytics.due_reviews) AS busy
        FROM (${inEach(READERS, (name) => `TABLE ${name}.partitions`)}) readers`);
      for (const [topic, readers] of Object.entries(groupByTopic(rows))) {
        const bounds = await log.bounds(topic);
        if (readers.some(({ busy, partition, offset }) => busy || offset < bounds[partition].high))
          return false;
        sizes[topic] = bounds.reduce((sum, { high }) => sum + high, 0);
      }
      return true;
    });
  } finally {
    await log.close();
    await db.close();
  }
  return sizes;
}

function groupByTopic(rows) {
  const groups = {};
  for (const row of rows) (groups[row.topic] ??= []).push(row);
  return groups;
}

/** Seats some clients as a game has them. */
export function tableOf({ id: gameId, variant, options, mode, players }, clients) {
  const seated = (side) => clients.find((client) => idOf(client) === players[side].id);
  return { gameId, variant, options, mode, first: seated('first'), second: seated('second') };
}

/** Plays a game's first plies, which `seed` chooses. */
export async function playOpening(table, plies, seed = 0) {
  let position = findVariant(table.variant).start(table.options);
  for (let ply = 1; ply <= plies; ply++) {
    const moves = position.legalMoves();
    const move = moves[(seed * ply) % moves.length];
    await table[position.turn].move({ gameId: table.gameId, ply, move });
    position = position.play(move).position;
  }
}

export async function moveAgainstComputer({ gameId, first }) {
  const read = () => first.getGame({ gameId });
  const { ply, legalMoves } = await read();
  await first.move({ gameId, ply: ply + 1, move: legalMoves[0] });
  await waitUntil('the computer to answer', async () => (await read()).ply === ply + 2);
}
