import type { GameEvent } from '@crownhead/contracts';
import { raw, type Sql, sql } from '@crownhead/db';
import { causeOf, readAhead, type Replay, type Workbench } from '@crownhead/log';
import { type GameState, replay } from '@crownhead/referee';
import { Journal } from '../journal/journal.js';
import { liveRow, summaryRow } from '../journal/summary.js';

const GAMES_PER_PAGE = 200;
/** Those that began after the swap's own have an age below 0, as have rows 2 billion transactions old. */
const LATER_TRANSACTIONS = 10_000_000;
export const TABLES = ['game.live_games', 'game.summaries'] as const;

/** Each game's events as they are stored, by its id. */
type Page = Map<string, string[]>;

const insert = (table: string, rows: unknown): Sql => sql`
  INSERT INTO ${raw(table)}
  SELECT * FROM json_populate_recordset(NULL::${raw(table)}, ${JSON.stringify(rows)})`;

/**
 * Replays every game of the journal, and then those that have started, ended or been voided since.
 * Owners write these tables without reading them, so they need no fence, and no game sees an outage.
 */
export class JournalReplay implements Replay {
  private readonly journal: Journal;
  /** Every transaction before this one had ended when the last round began. */
  private since?: string;

  constructor(private readonly bench: Workbench) {
    this.journal = new Journal(bench.db);
  }

  async catchUp(): Promise<number> {
    const { live, report } = this.bench;
    const [now] = await live.query<{ oldest: string }>(
      sql`SELECT pg_snapshot_xmin(pg_current_snapshot())::xid::text AS oldest`,
    );
    const pages = this.since ? this.pagesSince(this.since) : this.allPages();
    let count = 0;
    for await (const page of readAhead(pages)) {
      await this.store(page);
      report.advance(page.size);
      count += page.size;
    }
    this.since = now?.oldest;
    return count;
  }

  private async *allPages(): AsyncIterable<Page> {
    const { db, live, report } = this.bench;
    const [all] = await live.query<{ count: number }>(
      sql`SELECT count(*)::int FROM game.events WHERE seq = 1`,
    );
    report.expect(all?.count ?? 0);
    for (let after: string | undefined = ''; after !== undefined;) {
      const rows: { id: string }[] = await db.query(sql`
        SELECT DISTINCT game_id AS id FROM game.events WHERE game_id > ${after}
        ORDER BY game_id LIMIT ${raw(String(GAMES_PER_PAGE))}`);
      yield await this.journal.logsOf(rows.map(({ id }) => id));
      after = rows[GAMES_PER_PAGE - 1]?.id;
    }
  }

  /** The journal has no order across games, but each such change also writes the game's summary. */
  private async *pagesSince(transaction: string): AsyncIterable<Page> {
    const rows = await this.bench.live.query<{ id: string }>(
      sql`SELECT id FROM game.summaries WHERE age(xmin) BETWEEN ${-LATER_TRANSACTIONS} AND age(${transaction}::text::xid)`,
    );
    this.bench.report.expect(rows.length);
    for (let next = 0; next < rows.length; next += GAMES_PER_PAGE)
      yield await this.journal.logsOf(rows.slice(next, next + GAMES_PER_PAGE).map(({ id }) => id));
  }

  private async store(page: Page): Promise<void> {
    const { write, report } = this.bench;
    const states: GameState[] = [];
    const broken: string[] = [];
    for (const [id, log] of page) {
      try {
        const state = replay(log.map((json) => JSON.parse(json) as GameEvent));
        if (state.id !== id) throw new Error(`Its first event is that of ${state.id}`);
        states.push(state);
      } catch (error) {
        report.tell(
          `Game ${id} cannot be replayed, so its rows stay as they are: ${causeOf(error)}`,
        );
        broken.push(id);
      }
    }
    const ids = [...page.keys()];
    if (this.since)
      await write(TABLES.map((table) => sql`DELETE FROM ${raw(table)} WHERE id = ANY(${ids})`));
    await write([
      insert('game.live_games', states.filter(({ ending }) => !ending).map(liveRow)),
      insert('game.summaries', states.map(summaryRow)),
    ]);
    if (broken.length > 0) await this.keep(broken);
  }

  private async keep(gameIds: readonly string[]): Promise<void> {
    for (const table of TABLES) {
      const rows = await this.bench.live.query(
        sql`SELECT * FROM ${raw(table)} WHERE id = ANY(${gameIds})`,
      );
      await this.bench.write([insert(table, rows)]);
    }
  }
}
