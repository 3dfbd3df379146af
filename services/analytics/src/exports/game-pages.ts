import { type Database, raw, type Sql, sql } from '@crownhead/db';
import type { QueryResultRow } from 'pg';
import type { StoredGame } from './rows.js';

/** A query looks at no more games than this, however few of them are wanted. */
const GAMES_SCANNED = 2_000;

/** Games are exported in the order of this key, which never changes. */
export type Place = Pick<StoredGame, 'started_at' | 'id'>;

export interface Selection {
  /** Conditions on a game `g`. An index can serve the first. */
  readonly range: Sql;
  readonly wanted: Sql;
  readonly after?: Place;
  readonly limit?: number;
  readonly includeVoided: boolean;
}

export interface PageShape {
  /** Few enough to be written in some milliseconds. */
  readonly games: number;
  readonly with: 'ratings' | 'moves';
}

const DETAILS = {
  ratings: raw(
    'first_before, first_after, second_before, second_after FROM analytics.game_ratings',
  ),
  moves: raw('moves, spent_ms FROM analytics.game_moves'),
};

/** Reads in short statements, so that between two pages an export holds no connection and no lock. */
export class GamePages {
  private lastQuery: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: Database) {}

  /**
   * All exports together use one connection at a time. Nothing is prepared, since each choice of
   * filters is another text, with a plan of its own.
   */
  query<Row extends QueryResultRow>({ text, values }: Sql): Promise<Row[]> {
    const result = this.lastQuery.then(() => this.db.pool.query<Row>(text, values));
    this.lastQuery = result.catch(() => {});
    return result.then(({ rows }) => rows);
  }

  /** In the order of the ids. Looked up one by one, so that no plan can scan a table for each page. */
  read(ids: readonly string[], details: PageShape['with']): Promise<StoredGame[]> {
    return this.query<StoredGame>(sql`
      SELECT g.*, details.*
      FROM unnest(${ids}::text[]) WITH ORDINALITY AS asked (id, place)
      CROSS JOIN LATERAL (SELECT * FROM analytics.games WHERE id = asked.id LIMIT 1) g
      LEFT JOIN LATERAL (SELECT ${DETAILS[details]} WHERE game_id = asked.id LIMIT 1) details ON true
      ORDER BY asked.place`);
  }

  /** A scan that finds nothing gives an empty page, so that a reader who has left is noticed. */
  async *pages(selection: Selection, shape: PageShape): AsyncGenerator<StoredGame[]> {
    let { after, limit: room = Infinity } = selection;
    do {
      const { ids, next } = await this.scan(selection, after);
      do {
        const asked = ids.splice(0, Math.min(shape.games, room));
        const games = await this.read(asked, shape.with);
        if (games.length < asked.length) throw new Error('Games went missing from the projection');
        // A game may have been voided since the scan.
        const page = games.filter(({ status }) => selection.includeVoided || status !== 'voided');
        room -= page.length;
        yield page;
      } while (ids.length > 0 && room > 0);
      after = next;
    } while (after && room > 0);
  }

  private async scan({ range, wanted }: Selection, after: Place | undefined) {
    const later = after ? sql`(started_at, id) > (${after.started_at}, ${after.id})` : sql`true`;
    const [found] = await this.query<Place & { ids: string[] | null; scanned: number }>(sql`
      SELECT array_agg(id ORDER BY started_at, id) FILTER (WHERE wanted) AS ids,
        count(*)::int AS scanned, max(started_at) AS started_at,
        (array_agg(id ORDER BY started_at DESC, id DESC))[1] AS id
      FROM (
        SELECT id, started_at, ${wanted} AS wanted FROM analytics.games g
        WHERE ${later} AND ${range} ORDER BY started_at, id LIMIT ${GAMES_SCANNED}) scanned`);
    return { ids: found?.ids ?? [], next: found?.scanned === GAMES_SCANNED ? found : undefined };
  }
}
