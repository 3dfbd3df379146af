import { type Database, type Sql, sql } from '@crownhead/db';
import { type LogRecord, unpackRecords } from '@crownhead/log';
import { type Glance, glanceAt, holds, type Scope } from './scope.js';

const GAMES_PER_READ = 1_000;
const OUTBOX_ROWS_PER_READ = 200;

export interface Beginning {
  readonly gameId: string;
  readonly first: Glance;
}

/**
 * The games of a scope, by the journal itself. A projection would find them sooner, but would not
 * have a game that was forged.
 */
export async function* gamesOf(db: Database, scope: Scope): AsyncIterable<Beginning[]> {
  const firstRow = (where: Sql) =>
    sql`SELECT game_id, body FROM game.events WHERE ${where} ORDER BY game_id, seq LIMIT 1`;
  const read = async (statement: Sql) =>
    (await db.query<{ game_id: string; body: string }>(statement)).map((row) => ({
      gameId: row.game_id,
      first: glanceAt(row.body),
    }));

  if (scope.gameId !== undefined) {
    yield await read(firstRow(sql`game_id = ${scope.gameId}`));
    return;
  }
  for (let after: string | undefined = ''; after !== undefined;) {
    const games: Beginning[] = await read(sql`
      WITH RECURSIVE firsts AS (
        (${firstRow(sql`game_id > ${after}`)}) UNION ALL
        SELECT next.* FROM firsts, LATERAL (${firstRow(sql`game_id > firsts.game_id`)}) next)
      SELECT * FROM firsts LIMIT ${GAMES_PER_READ}`);
    yield games.filter(({ first }) => holds(scope, first));
    after = games[GAMES_PER_READ - 1]?.gameId;
  }
}

/** The last two events of each game, the last first. */
export async function tailsOf(db: Database, gameIds: readonly string[]) {
  const rows = await db.query<{ gameId: string; bodies: string[] }>(sql`
    SELECT id AS "gameId",
      to_json(ARRAY(SELECT body FROM game.events WHERE game_id = id ORDER BY seq DESC LIMIT 2)) AS bodies
    FROM unnest(${gameIds}::text[]) AS id`);
  return rows.map(({ gameId, bodies }) => ({ gameId, tail: bodies.map(glanceAt) }));
}

/** The events that are committed by now, but may not have reached the topic. */
export async function* unpublished(db: Database): AsyncIterable<LogRecord[]> {
  const [newest] = await db.query<{ id: string | null }>(
    sql`SELECT max(id) AS id FROM game.outbox`,
  );
  for (let after: string | undefined = '0'; newest?.id && after !== undefined;) {
    const rows: { id: string; records: string }[] = await db.query(sql`
      SELECT id, records FROM game.outbox
      WHERE topic = 'game.events' AND id > ${after} AND id <= ${newest.id}
      ORDER BY id LIMIT ${OUTBOX_ROWS_PER_READ}`);
    yield rows.flatMap(({ records }) => unpackRecords(records));
    after = rows[OUTBOX_ROWS_PER_READ - 1]?.id;
  }
}
