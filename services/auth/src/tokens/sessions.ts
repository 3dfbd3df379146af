import { accept, accountBanned, refuse, type Refused, type Session } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { type AnswerTo, type Call, type PlayersCall, Serves } from '@crownhead/service';
import { Controller, Inject, Injectable } from '@nestjs/common';
import { Changes, isApiKeyId, needsSession } from '../players/changes.js';
import { holderOf, ID_LENGTH, PLAYER_COLUMNS, type PlayerRow } from '../players/player-row.js';
import { AccessTokens } from './access-tokens.js';
import { isSameSecret, Secrets } from './secrets.js';

/** A client whose answer was lost may send the same request again for this long. */
const REPEAT_MS = 60_000;
const UNUSED_MS = 90 * 86_400_000;
const REFRESH_TOKEN = /^([\w-]+)\.(\d{1,9})\.[\w-]{43}$/;

const within = (ms: number) => ({ gt: new Date(Date.now() - ms) });
const unknownOrLapsed = () =>
  refuse('invalid_refresh_token', 'This refresh token is unknown, signed out or lapsed.');

@Injectable()
export class Sessions {
  constructor(
    @Inject(Secrets) private readonly secrets: Secrets,
    @Inject(Database) private readonly db: Database,
    @Inject(Changes) private readonly changes: Changes,
    @Inject(AccessTokens) private readonly accessTokens: AccessTokens,
  ) {}

  /** The same for each try of the request that opens the session. */
  idFrom(...parts: string[]): string {
    const id = this.secrets.derive('session', ...parts).slice(0, ID_LENGTH);
    return isApiKeyId(id) ? `s${id}` : id;
  }

  async tokensFor(player: PlayerRow, sessionId: string, generation: number): Promise<Session> {
    return {
      player: { id: player.id, nickname: player.nickname },
      ...(await this.accessTokens.issue(holderOf(player, sessionId))),
      refreshToken: this.refreshToken(sessionId, generation),
    };
  }

  /** Undefined unless the session has only just traded this generation or, for null, been opened. */
  async freshTokens(id: string, traded: number | null): Promise<Session | undefined> {
    const session = await this.db.prisma.session.findFirst({
      where: { id, traded, renewedAt: within(REPEAT_MS) },
      select: { player: true, generation: true },
    });
    return session ? this.tokensFor(session.player, id, session.generation) : undefined;
  }

  /** A banned player's sessions stay in the table, so that each can be told why it is refused. */
  async banOn(id: string): Promise<Refused | undefined> {
    const [session] = await this.db.query<{ playerId: string }>(sql`
      SELECT player_id AS "playerId" FROM auth.sessions JOIN auth.bans USING (player_id)
      WHERE sessions.id = ${id}`);
    return session ? accountBanned(session.playerId) : undefined;
  }

  async renew(refreshToken: string): Promise<AnswerTo<'refreshTokens'>> {
    const [, id, digits] = REFRESH_TOKEN.exec(refreshToken) ?? [];
    const generation = Number(digits);
    if (id === undefined || !isSameSecret(refreshToken, this.refreshToken(id, generation)))
      return unknownOrLapsed();
    // The token is not used up, since it is a guest's only way back.
    const banned = await this.banOn(id);
    if (banned) return banned;

    const renewed = (await this.trade(id, generation)) ?? (await this.freshTokens(id, generation));
    if (renewed) return accept(renewed);
    const { session } = this.db.prisma;
    if ((await session.count({ where: { id, generation: { gt: generation } } })) === 0)
      return unknownOrLapsed();

    // Two parties hold this session, and there is no telling which is the thief (RFC 9700, 4.14.2).
    await this.changes.make((change) => change.endSessions({ id }));
    return refuse(
      'invalid_refresh_token',
      'This refresh token was used before, so its session has been ended.',
    );
  }

  /**
   * One statement, since every player who is online comes here every few minutes. A guest has no
   * other way in, so one whose answer never came may trade the token again at any time. The lost
   * answer is then skipped over, and ends the session if anybody does hold it. A genuine token is
   * ahead of its session only if a backup from before it has been restored.
   */
  private async trade(id: string, generation: number): Promise<Session | undefined> {
    const answerWasLost = sql`
      traded = ${generation} AND renewed_at <= ${within(REPEAT_MS).gt}
      AND EXISTS (SELECT FROM auth.players WHERE players.id = player_id AND issuer IS NULL)`;
    const [row] = await this.db.query<PlayerRow & { generation: number }>(sql`
      WITH renewed AS (
        UPDATE auth.sessions
        SET generation = greatest(generation, ${generation}) + 1,
          traded = ${generation}, renewed_at = ${new Date()}
        WHERE id = ${id} AND renewed_at > ${within(UNUSED_MS).gt}
          AND (generation <= ${generation} OR (${answerWasLost}))
        RETURNING player_id, generation)
      SELECT ${PLAYER_COLUMNS}, generation FROM renewed JOIN auth.players ON id = player_id`);
    return row && this.tokensFor(row, id, row.generation);
  }

  private refreshToken(sessionId: string, generation: number): string {
    return `${sessionId}.${generation}.${this.secrets.derive('refresh', sessionId, generation)}`;
  }
}

@Controller()
export class Renewals {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Sessions) private readonly sessions: Sessions,
    @Inject(Changes) private readonly changes: Changes,
  ) {}

  @Serves()
  refreshTokens({ input }: Call<'refreshTokens'>): Promise<AnswerTo<'refreshTokens'>> {
    return this.sessions.renew(input.refreshToken);
  }

  @Serves()
  async signOut(call: PlayersCall<'signOut'>): Promise<AnswerTo<'signOut'>> {
    const { playerId, credentialId: id, input } = call;
    if (id === null || isApiKeyId(id)) return needsSession();
    const answer = await this.changes.inSession(call, async (change) =>
      accept(await change.endSessions(input.everywhere ? { playerId } : { id })),
    );
    if (answer.ok) return accept({ sessionsEnded: answer.value });
    // A session that has ended already may be repeating this request, if nothing is left to end.
    const { code } = answer.refusal;
    const left = input.everywhere ? await this.db.prisma.session.count({ where: { playerId } }) : 0;
    return code === 'banned' || left > 0 ? answer : accept({ sessionsEnded: 0 });
  }
}
