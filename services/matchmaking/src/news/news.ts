import { accept, NEWS_KEPT_DAYS, NEWS_PER_PAGE, type NewsItem } from '@crownhead/contracts';
import { Database, type Sql, sql } from '@crownhead/db';
import { type AnswerTo, type Call, type PlayersCall, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { TicketStore } from '../queue/ticket-store.js';

/** A time as `toISOString` writes it, for JSON that Postgres builds. */
export const instantOf = (time: Sql): Sql =>
  sql`to_char(${time} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

interface Found {
  readonly found: NewsItem[];
  readonly lastSeq: number;
}

@Controller()
export class News {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(TicketStore) private readonly tickets: TicketStore,
  ) {}

  @Serves()
  async listNews({ input, playerId }: PlayersCall<'listNews'>): Promise<AnswerTo<'listNews'>> {
    // One statement, so that `lastSeq` is never ahead of an item that the page could have had.
    const [row] = await this.db.query<Found>(sql`
      SELECT
        ARRAY(
          SELECT item || jsonb_build_object('seq', seq, 'at', ${instantOf(sql`at`)})
          FROM matchmaking.news WHERE player_id = ${playerId} AND seq > ${input.after}
            AND at > now() - ${NEWS_KEPT_DAYS} * interval '1 day'
          ORDER BY seq LIMIT ${NEWS_PER_PAGE + 1}) AS found,
        coalesce(
          (SELECT last_seq FROM matchmaking.news_counters WHERE player_id = ${playerId}),
          0) AS "lastSeq"`);
    const { found, lastSeq } = row as Found;
    const items = found.slice(0, NEWS_PER_PAGE);
    // Reading of a pairing here is as good as reading the ticket: its owner may queue again.
    await this.tickets.markTold(
      items.flatMap((item) => (item.type === 'Paired' ? [item.ticketId] : [])),
    );
    return accept({ items, hasMore: found.length > items.length, lastSeq });
  }

  @Serves()
  async getLastNewsSeqs({ input }: Call<'getLastNewsSeqs'>): Promise<AnswerTo<'getLastNewsSeqs'>> {
    const rows = await this.db.query<{ id: string; seq: number }>(sql`
      SELECT player_id AS id, last_seq AS seq FROM matchmaking.news_counters
      WHERE player_id = ANY(${input.playerIds})`);
    const seqs = new Map(rows.map(({ id, seq }) => [id, seq]));
    return accept(input.playerIds.map((id) => seqs.get(id) ?? 0));
  }
}
