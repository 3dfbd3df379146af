import { type Database, raw, type Sql, sql, textArray } from '@crownhead/db';
import type { GameSignature } from '@crownhead/referee';
import type pg from 'pg';
import { lastSignatureOf } from '../last-signature.js';
import type { Evidence } from './examine.js';
import type { Prints } from './prints.js';

/** About a megabyte, which Postgres can send while this thread is busy. */
const GAMES_PER_READ = 40;

interface Row {
  gameId: string;
  dueSeq: number;
  bodies: string | null;
  size: number;
  isInOrder: boolean | null;
  signature: GameSignature | null;
  runs: Evidence['runs'] | null;
}

/**
 * The chosen games and the topic's fingerprints, in temporary tables. Postgres thus does the sorting
 * of one copy into the order of the other, and memory stays flat.
 */
export class Worktable {
  private constructor(
    private readonly db: Database,
    private readonly client: pg.PoolClient,
  ) {}

  static async open(db: Database): Promise<Worktable> {
    const table = new Worktable(db, await db.pool.connect());
    try {
      // Temporary tables get no statistics, and every read here is meant to follow an index.
      await table.client.query(`
        SET jit = off; SET enable_seqscan = off; SET enable_bitmapscan = off;
        CREATE TEMPORARY TABLE chosen (game_id text PRIMARY KEY, due_seq int NOT NULL);
        CREATE TEMPORARY TABLE runs (game_id text, first_seq int, prints text);
        CREATE INDEX ON runs (game_id)`);
    } catch (error) {
      table.close();
      throw error;
    }
    return table;
  }

  /** Ends the session, and the tables with it. */
  close(): void {
    this.client.release(true);
  }

  /** Takes those of these games that the journal has. */
  async choose(gameIds: readonly string[]): Promise<void> {
    await this.query(sql`
      INSERT INTO chosen
      SELECT id, last.seq FROM unnest(${gameIds}::text[]) AS id,
      LATERAL (SELECT seq FROM game.events WHERE game_id = id ORDER BY seq DESC LIMIT 1) last`);
  }

  async chosenAmong(gameIds: readonly string[]): Promise<Set<string>> {
    const rows = await this.query<{ id: string }>(
      sql`SELECT game_id AS id FROM chosen WHERE game_id = ANY(${gameIds}::text[])`,
    );
    return new Set(rows.map(({ id }) => id));
  }

  async store({ runs, chosen }: Prints): Promise<void> {
    await this.query(sql`
      WITH stored AS (
        INSERT INTO runs SELECT * FROM unnest(
          ${textArray(runs.map(({ gameId }) => gameId))},
          ${runs.map(({ firstSeq }) => firstSeq)}::int[],
          ${textArray(runs.map(({ prints }) => prints))}))
      INSERT INTO chosen SELECT unnest(${textArray([...chosen])}), 0 ON CONFLICT DO NOTHING`);
  }

  async countGames(): Promise<number> {
    const [row] = await this.query<{ games: number }>(
      sql`SELECT count(*)::int AS games FROM chosen`,
    );
    return row?.games ?? 0;
  }

  /** Every chosen game. Postgres reads the next games while the caller examines these. */
  async *evidence(): AsyncIterable<Evidence[]> {
    for (let reading = this.readAfter(''); ;) {
      const games = await reading;
      const last = games.at(-1);
      if (!last) return;
      reading = this.readAfter(last.gameId);
      reading.catch(() => {});
      yield games;
    }
  }

  /** One statement, so that a game's events and signature are of the same moment. */
  private async readAfter(gameId: string): Promise<Evidence[]> {
    const rows = await this.query<Row>(sql`
      SELECT c.game_id AS "gameId", c.due_seq AS "dueSeq", journal.*,
        ${lastSignatureOf(raw('c.game_id'))} AS signature,
        (SELECT json_agg(json_build_object('firstSeq', first_seq, 'prints', prints))
         FROM runs WHERE game_id = c.game_id) AS runs
      FROM chosen c, LATERAL (
        SELECT string_agg(body, chr(10)) AS bodies, count(*)::int AS size,
          min(seq) = 1 AND max(seq) = count(*) AS "isInOrder"
        FROM (SELECT seq, body FROM game.events WHERE game_id = c.game_id ORDER BY seq) e) journal
      WHERE c.game_id > ${gameId} ORDER BY c.game_id LIMIT ${raw(String(GAMES_PER_READ))}`);
    const games: Evidence[] = [];
    for (const { bodies, size, isInOrder, runs, ...game } of rows) {
      const events = bodies?.split('\n') ?? [];
      const isPlain = events.length === size && isInOrder !== false;
      const journal = isPlain ? { events } : await this.readRowByRow(game.gameId);
      games.push({ ...game, ...journal, runs: runs ?? [] });
    }
    return games;
  }

  /** For a game with a gap in its numbers, or a line feed in a row. */
  private async readRowByRow(gameId: string): Promise<Pick<Evidence, 'events' | 'strayRow'>> {
    const rows = await this.query<{ seq: number; body: string }>(
      sql`SELECT seq, body FROM game.events WHERE game_id = ${gameId} ORDER BY seq`,
    );
    const stray = rows.findIndex(({ seq }, index) => seq !== index + 1);
    const inOrder = stray < 0 ? rows : rows.slice(0, stray);
    return { events: inOrder.map(({ body }) => body), strayRow: rows[stray]?.seq };
  }

  private query<Result extends pg.QueryResultRow>(statement: Sql): Promise<Result[]> {
    return this.db.query<Result>(statement, this.client);
  }
}
