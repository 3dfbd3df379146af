import { accept, refuse, type Refused, type Standing } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { findVariant } from '@crownhead/rules';
import {
  type AnswerTo,
  type Call,
  type CallContext,
  Serves,
  SETTINGS,
  type Settings,
  signInRequired,
} from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { isProvisional } from '../ledger/elo.js';
import { strangeCursor, unknownVariant } from './refusals.js';

/** The rating and the id of the last player on the page before. */
const CURSOR = /^(-?\d{1,9})\.([\w-]+)$/;
const TOP = '999999999.-';

interface Place {
  readonly rank: number;
  readonly id: string;
  readonly rating: number;
  readonly games: number;
}

interface Board {
  readonly total: number;
  readonly page: Place[];
  readonly own: Place | null;
}

const standingOf = ({ rank, id, rating, games }: Place): Standing => ({
  rank,
  player: { id, nickname: null },
  rating,
  games,
  provisional: isProvisional(games),
});

@Controller()
export class Leaderboards {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(Database) private readonly db: Database,
  ) {}

  @Serves()
  async getLeaderboard(call: Call<'getLeaderboard'>): Promise<AnswerTo<'getLeaderboard'>> {
    const { variant, cursor = TOP, limit } = call.input;
    const barred = this.bar(call);
    if (barred) return barred;
    if (!findVariant(variant)) return unknownVariant();
    const [, rating, id] = CURSOR.exec(cursor) ?? [];
    if (!rating) return strangeCursor();

    // One statement, so that the page, the ranks and the caller's place are of the same moment.
    const listed = sql`
      SELECT player_id AS id, rating, games FROM rating.ratings WHERE variant = ${variant} AND listed`;
    const [board] = await this.db.query<Board>(sql`
      WITH ranks AS (
        SELECT rating, players, 1 + sum(players) OVER (ORDER BY rating DESC) - players AS rank
        FROM rating.tallies WHERE variant = ${variant}),
      page AS (
        ${listed} AND (rating, player_id) < (${rating}, ${id})
        ORDER BY rating DESC, player_id DESC LIMIT ${limit + 1}),
      own AS (${listed} AND player_id = ${call.playerId})
      SELECT
        (SELECT coalesce(sum(players), 0)::int FROM ranks) AS total,
        (SELECT coalesce(json_agg(place ORDER BY rating DESC, id DESC), '[]')
         FROM (page JOIN ranks USING (rating)) place) AS page,
        (SELECT to_json(place) FROM (own JOIN ranks USING (rating)) place) AS own`);
    const { total, page, own } = board as Board;
    const last = page.length > limit ? page[limit - 1] : undefined;
    return accept({
      items: page.slice(0, limit).map(standingOf),
      nextCursor: last ? `${last.rating}.${last.id}` : null,
      total,
      own: own && standingOf(own),
    });
  }

  private bar({ playerId, signedIn, roles }: CallContext): Refused | undefined {
    const open = this.settings.CROWNHEAD_LEADERBOARDS === 'public';
    if (open || signedIn || roles.includes('admin')) return undefined;
    return playerId === null
      ? refuse('unauthenticated', "This server's leaderboards need a signed-in player's token.")
      : signInRequired(this.settings);
  }
}
