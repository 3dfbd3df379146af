import type { NewsItem } from '@crownhead/contracts';
import { Database, type Sql, sql } from '@crownhead/db';
import { LiveStore, newsChannel } from '@crownhead/live';
import type { Changes } from '@crownhead/log';
import { Inject, Injectable } from '@nestjs/common';

type Unnumbered<Item> = Item extends unknown ? Omit<Item, 'seq' | 'at'> : never;

/** What is to be told, and to whom. Storing it gives it a `seq` and a time. */
export interface Telling {
  readonly playerId: string;
  readonly item: Unnumbered<NewsItem>;
}

/**
 * Stores the news that the query `tellings` gives, as a player's id and an item. Each row locks its
 * player's counter until the commit. The sort reads the whole query first, so counters are locked
 * after the query's own rows and in one order, and two commits cannot deadlock.
 */
export const tell = (tellings: Sql): Sql => sql`
  INSERT INTO matchmaking.news (player_id, item)
  SELECT player_id, item
  FROM (SELECT *, row_number() OVER () AS place FROM (${tellings}) telling (player_id, item)) placed
  ORDER BY player_id, place
  RETURNING player_id AS "playerId"`;

/** Writes players' news, and nudges the gateways after the commit. */
@Injectable()
export class Newsroom {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(LiveStore) private readonly live: LiveStore,
  ) {}

  /** Runs a statement that ends in `tell`. */
  async commit(statement: Sql): Promise<void> {
    this.nudge(await this.db.query<{ playerId: string }>(statement));
  }

  /** One commit of a reader of the log: its own writes, and the news of them. */
  alongWith(writes: readonly Sql[], tellings: readonly Telling[]): Changes {
    if (tellings.length === 0) return { writes };
    const rows = sql`
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(tellings)}) AS ("playerId" text, item jsonb)`;
    return { writes: [...writes, tell(rows)], committed: () => this.nudge(tellings) };
  }

  /** Two statements, so that the second sees all that was told before the counters were closed. */
  async erase(playerIds: readonly string[]): Promise<void> {
    await this.db.query(sql`
      INSERT INTO matchmaking.news_counters (player_id, last_seq, erased)
      SELECT DISTINCT id, 0, true FROM unnest(${playerIds}::text[]) id ORDER BY id
      ON CONFLICT (player_id) DO UPDATE SET erased = true`);
    await this.db.query(sql`DELETE FROM matchmaking.news WHERE player_id = ANY(${playerIds})`);
  }

  private nudge(told: readonly { playerId: string }[]): void {
    const playerIds = new Set(told.map(({ playerId }) => playerId));
    if (playerIds.size > 0) this.live.publish(newsChannel, [...playerIds]);
  }
}
