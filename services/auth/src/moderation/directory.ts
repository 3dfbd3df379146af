import {
  accept,
  type CorrectionReason,
  type FoundPlayer,
  operations,
  type PlayerAccount,
} from '@crownhead/contracts';
import { Database, type Prisma, sql } from '@crownhead/db';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { notACursor, olderThan, pageOf, readCursor } from '../pages.js';
import { playerNotFound } from '../players/changes.js';
import { prefixOf } from '../players/name-keys.js';
import { accountOf, type PlayerRow } from '../players/player-row.js';

/** UTF-8 never has this byte, so a prefix that ends with it comes after all its matches. */
const PAST_ALL_TEXT = Buffer.from([0xff]);

type Match = Pick<FoundPlayer, 'id' | 'match'>;

export const playerAccountOf = (player: PlayerRow, ban: Prisma.BanModel | null): PlayerAccount => ({
  ...accountOf(player),
  nickname: player.erasedAt ? null : player.nickname,
  erasedAt: player.erasedAt?.toISOString() ?? null,
  ban: ban && {
    reason: ban.reason as CorrectionReason,
    actor: ban.actor,
    bannedAt: ban.bannedAt.toISOString(),
  },
});

/** How an admin finds a player. */
@Controller()
export class Directory {
  constructor(@Inject(Database) private readonly db: Database) {}

  @Serves()
  async getPlayerAccount({
    input,
  }: Call<'getPlayerAccount'>): Promise<AnswerTo<'getPlayerAccount'>> {
    const account = (await this.accountsOf([input.playerId])).get(input.playerId);
    return account ? accept(account) : playerNotFound();
  }

  @Serves()
  async listBannedPlayers({
    input: { cursor, limit },
  }: Call<'listBannedPlayers'>): Promise<AnswerTo<'listBannedPlayers'>> {
    const rest = olderThan(cursor, 'bannedAt', 'playerId');
    if (!rest.ok) return rest;
    const bans = await this.db.prisma.ban.findMany({
      where: rest.value,
      include: { player: true },
      orderBy: [{ bannedAt: 'desc' }, { playerId: 'desc' }],
      take: limit + 1,
    });
    const found = bans.map((ban) => playerAccountOf(ban.player, ban));
    return accept(pageOf(found, limit, operations.listBannedPlayers));
  }

  @Serves()
  async searchPlayers({
    input: { query, cursor, limit },
  }: Call<'searchPlayers'>): Promise<AnswerTo<'searchPlayers'>> {
    const prefix = prefixOf(query);
    const after = cursor === undefined ? { id: '', place: '' } : readCursor(cursor);
    if (!after || (after.place !== '' && !after.place.startsWith(prefix))) return notACursor();

    const from =
      after.place === '' ? { id: '', match: prefix } : { id: after.id, match: after.place };
    const matches = prefix === '' ? [] : await this.matchNames(query, prefix, from, limit + 1);
    if (cursor === undefined) matches.unshift({ id: query, match: '' });
    const accounts = await this.accountsOf(matches.map(({ id }) => id));
    const found = matches.flatMap(({ id, match }) => {
      const account = accounts.get(id);
      return account ? { ...account, match } : [];
    });
    return accept(pageOf(found, limit, operations.searchPlayers));
  }

  /** In the order of the keys, so it reads only a page. A player counts at their first match. */
  private matchNames(
    exceptId: string,
    prefix: string,
    after: Match,
    count: number,
  ): Promise<Match[]> {
    const start = Buffer.from(prefix);
    return this.db.query<Match>(sql`
      SELECT player_id AS id, convert_from(key, 'UTF8') AS match FROM auth.name_keys AS found
      WHERE (key, player_id) > (${Buffer.from(after.match)}, ${after.id})
        AND key < ${Buffer.concat([start, PAST_ALL_TEXT])}
        AND player_id <> ${exceptId}
        AND NOT (
          SELECT bool_or(key >= ${start} AND key < found.key)
          FROM auth.name_keys WHERE player_id = found.player_id)
      ORDER BY key, player_id LIMIT ${count}`);
  }

  private async accountsOf(ids: string[]): Promise<Map<string, PlayerAccount>> {
    const players = await this.db.prisma.player.findMany({
      where: { id: { in: ids } },
      include: { ban: true },
    });
    return new Map(players.map((player) => [player.id, playerAccountOf(player, player.ban)]));
  }
}
