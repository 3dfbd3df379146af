import { waitUntil } from '@crownhead/launcher';
import { Redis } from 'ioredis';
import { readRecords } from '../support/topics.js';

const CATCH_UP_MS = 60_000;
const READS_AT_ONCE = 20;

/** Each query gives rows while a service is still behind the journal. */
const BEHIND = `
  SELECT FROM game.outbox UNION ALL SELECT FROM rating.outbox
  UNION ALL
  SELECT FROM unnest($1::text[]) id
  LEFT JOIN game.live_games live USING (id) LEFT JOIN clock.deadlines ON game_id = id
  WHERE seq IS DISTINCT FROM (SELECT max(e.seq) FROM game.events e WHERE e.game_id = live.id)
  UNION ALL
  SELECT FROM game.summaries
  WHERE id = ANY($1) AND summary->>'mode' = 'ranked' AND summary->>'status' = 'finished'
    AND NOT EXISTS (SELECT FROM rating.ledger WHERE game_id = id)`;

/** By game, with an empty list for one that has none. */
function grouped(gameIds, items) {
  const groups = new Map(gameIds.map((gameId) => [gameId, []]));
  for (const item of items) groups.get(item.gameId)?.push(item);
  return groups;
}

/** Passes over the unreadable records that a fault has put there. */
const readTopic = async (arena, topic) =>
  (await readRecords(arena, topic))
    .filter((value) => value.startsWith('{'))
    .map((value) => JSON.parse(value));

async function readSnapshots({ redisUrl, redisOptions }) {
  if (!redisUrl) return [];
  const redis = new Redis(redisUrl, redisOptions);
  try {
    const keys = await redis.keys('crownhead:*:snapshot:*');
    const values = keys.length > 0 ? await redis.mget(keys) : [];
    return values
      .flatMap((json) => JSON.parse(json) ?? [])
      .map((snapshot) => ({ gameId: snapshot.game.id, snapshot }));
  } finally {
    redis.disconnect();
  }
}

async function readApi(client, gameIds) {
  const unread = [...gameIds];
  const answers = [];
  async function readOn() {
    for (let gameId; (gameId = unread.pop());) {
      const view = await client.getGame({ gameId }).catch(() => undefined);
      answers.push({ gameId, view, log: await client.getGameLog({ gameId }).catch(() => '') });
    }
  }
  await Promise.all(Array.from({ length: READS_AT_ONCE }, readOn));
  return answers;
}

async function readAll(arena, client, gameIds) {
  const query = (sql) => arena.query(sql, [gameIds]);
  const stored = await query('SELECT body FROM game.events WHERE game_id = ANY($1) ORDER BY seq');
  const sources = {
    journal: stored.map(({ body }) => JSON.parse(body)),
    // Before the API is read, which writes them anew.
    snapshots: await readSnapshots(arena.system),
    events: readTopic(arena, 'game.events'),
    lifecycle: readTopic(arena, 'game.lifecycle'),
    ratingEvents: readTopic(arena, 'rating.events'),
    api: readApi(client, gameIds),
    liveRows: query('SELECT id AS "gameId" FROM game.live_games WHERE id = ANY($1)'),
    deadlines: query(`
      SELECT game_id AS "gameId", seq, due_at_ms::float8 AS "dueAt" FROM clock.deadlines
      WHERE game_id = ANY($1)`),
    ledger: query(`
      SELECT game_id AS "gameId", player_id AS "playerId", seq, before, after FROM rating.ledger
      WHERE game_id = ANY($1) AND cause = 'game' ORDER BY side`),
  };
  const groups = await Promise.all(
    Object.entries(sources).map(async ([name, items]) => [name, grouped(gameIds, await items)]),
  );
  const ofGame = (id) => Object.fromEntries(groups.map(([name, byGame]) => [name, byGame.get(id)]));
  return {
    byGame: new Map(gameIds.map((gameId) => [gameId, ofGame(gameId)])),
    keys: (await client.listAuditKeys()).keys,
    ledgers: await arena.query(`
      SELECT player_id AS "playerId", max(rating) AS rating,
        coalesce(json_agg(json_build_object('before', before, 'after', after) ORDER BY l.seq)
          FILTER (WHERE l.seq IS NOT NULL), '[]') AS entries
      FROM rating.ledger l FULL JOIN rating.ratings USING (player_id, variant)
      GROUP BY player_id, variant`),
  };
}

/** All that the system holds of these games, which nobody may be playing, once it has caught up. */
export async function gatherEvidence(arena, gameIds, catchUpMs = CATCH_UP_MS) {
  const client = arena.connect({ retryForMs: catchUpMs / 4 });
  const hasCaughtUp = async () => (await arena.query(BEHIND, [gameIds])).length === 0;
  const countEvents = async () =>
    (await arena.query('SELECT count(*) FROM game.events WHERE game_id = ANY($1)', [gameIds]))[0]
      .count;
  for (let tries = 1; ; tries++) {
    const before = await countEvents();
    // What is still missing then is for the judge to name.
    await waitUntil('the services to catch up', hasCaughtUp, catchUpMs).catch(() => {});
    const evidence = await readAll(arena, client, gameIds);
    // A game that was left standing may be credited meanwhile.
    if (before === (await countEvents()) || tries === 5) return evidence;
  }
}
