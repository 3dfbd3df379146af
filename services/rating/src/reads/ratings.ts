import { accept, type RatingChange } from '@crownhead/contracts';
import { Database, type Sql, sql } from '@crownhead/db';
import { findVariant } from '@crownhead/rules';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { isProvisional } from '../ledger/elo.js';
import { strangeCursor, unknownVariant } from './refusals.js';

/** The `seq` of the last entry on the page before. */
const CURSOR = /^\d{1,9}$/;
const NEWEST = '999999999';

type EntryRow = Omit<RatingChange, 'player' | 'at'> & { id: string; at: Date };

@Controller()
export class Ratings {
  constructor(@Inject(Database) private readonly db: Database) {}

  @Serves()
  async getRatings({ input }: Call<'getRatings'>): Promise<AnswerTo<'getRatings'>> {
    const rows = await this.db.prisma.rating.findMany({
      select: { variant: true, rating: true, games: true },
      where: { playerId: input.playerId, games: { gt: 0 } },
      orderBy: { variant: 'asc' },
    });
    return accept({
      items: rows.map((row) => ({ ...row, provisional: isProvisional(row.games) })),
    });
  }

  @Serves()
  async listRatingHistory(call: Call<'listRatingHistory'>): Promise<AnswerTo<'listRatingHistory'>> {
    const { playerId, variant, cursor = NEWEST, limit } = call.input;
    if (!findVariant(variant)) return unknownVariant();
    if (!CURSOR.test(cursor)) return strangeCursor();
    const items = await this.entries(sql`
      WHERE player_id = ${playerId} AND variant = ${variant} AND seq < ${cursor}
      ORDER BY seq DESC LIMIT ${limit}`);
    const oldest = items.at(-1)?.seq ?? 1;
    return accept({ items, nextCursor: oldest > 1 ? String(oldest) : null });
  }

  @Serves()
  async getRatingChanges(call: Call<'getRatingChanges'>): Promise<AnswerTo<'getRatingChanges'>> {
    const ofGame = sql`WHERE game_id = ${call.input.gameId} ORDER BY game_seq, side`;
    return accept({ items: await this.entries(ofGame) });
  }

  private async entries(choice: Sql): Promise<RatingChange[]> {
    const rows = await this.db.query<EntryRow>(sql`
      SELECT player_id AS id, variant, seq, before, after, cause, game_id AS "gameId", side, at
      FROM rating.ledger ${choice}`);
    return rows.map(({ id, at, ...entry }) => ({
      player: { id, nickname: null },
      ...entry,
      at: at.toISOString(),
    }));
  }
}
