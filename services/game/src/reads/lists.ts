import { accept, type GameSummary, refuse } from '@crownhead/contracts';
import { Database, join, type Sql, sql } from '@crownhead/db';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';

const CURSOR = /^(\d{1,15})\.([\w-]+)$/;
/** No id has any other character, and Postgres refuses some. */
const ID = /^[\w-]*$/;

const NOTHING = accept({ items: [], nextCursor: null });

@Controller()
export class GameLists {
  constructor(@Inject(Database) private readonly db: Database) {}

  @Serves()
  listLiveGames({ input }: Call<'listLiveGames'>): Promise<AnswerTo<'listLiveGames'>> {
    return this.list(input, [sql`on_show`]);
  }

  @Serves()
  async listPlayerGames(call: Call<'listPlayerGames'>): Promise<AnswerTo<'listPlayerGames'>> {
    const { playerId } = call.input;
    if (!ID.test(playerId)) return NOTHING;
    const visible = sql`(listed OR ${playerId === call.playerId})`;
    return this.list(call.input, [
      sql`first_id = ${playerId} AND ${visible}`,
      sql`second_id = ${playerId} AND ${visible}`,
    ]);
  }

  /** Each of `kinds` is read in order from an index of its own, and the results are merged. */
  private async list(
    { variant = '', cursor, limit }: Call<'listLiveGames'>['input'],
    kinds: Sql[],
  ): Promise<AnswerTo<'listLiveGames'>> {
    const [, time, id] = CURSOR.exec(cursor ?? '999999999999999.g') ?? [];
    if (!time) return refuse('invalid_request', 'cursor: it is not from this list');
    if (!ID.test(variant)) return NOTHING;

    const newestFirst = sql`ORDER BY created_at_ms DESC, id DESC LIMIT ${limit + 1}`;
    const parts = kinds.map(
      (kind) => sql`(
        SELECT id, created_at_ms, summary FROM game.summaries
        WHERE ${kind} AND ${variant} IN ('', variant) AND (created_at_ms, id) < (${time}, ${id})
        ${newestFirst})`,
    );
    const rows = await this.db.query<{ place: string; summary: GameSummary }>(sql`
      SELECT created_at_ms || '.' || id AS place, summary
      FROM (${join(parts, ' UNION ALL ')}) found ${newestFirst}`);
    const page = rows.slice(0, limit);
    return accept({
      items: page.map(({ summary }) => summary),
      nextCursor: rows.length > limit ? (page.at(-1)?.place ?? null) : null,
    });
  }
}
