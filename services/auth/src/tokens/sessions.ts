import { createHmac, timingSafeEqual } from 'node:crypto';
import { accept, type Player, refuse, type Session } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type AnswerTo, type Call, Keys, Serves } from '@crownhead/service';
import { Controller, Inject, Injectable } from '@nestjs/common';
import { AccessTokens } from './access-tokens.js';

/** A client whose answer was lost may send the same refresh token again for this long. */
const REPEAT_MS = 60_000;
const UNUSED_MS = 90 * 86_400_000;
const REFRESH_TOKEN = /^([\w-]+)\.(\d{1,9})\.[\w-]{43}$/;

@Injectable()
export class Sessions {
  private readonly secret: string;

  constructor(
    @Inject(Keys) keys: Keys,
    @Inject(Database) private readonly db: Database,
    @Inject(AccessTokens) private readonly accessTokens: AccessTokens,
  ) {
    this.secret = keys.secret('session');
  }

  /** Text that follows from its parts, and that nobody without the secret can work out. */
  derive(...parts: (string | number)[]): string {
    return createHmac('sha256', this.secret).update(JSON.stringify(parts)).digest('base64url');
  }

  async tokensFor(player: Player, sessionId: string, generation: number): Promise<Session> {
    const refreshToken = this.refreshToken(sessionId, generation);
    return { player, ...(await this.accessTokens.issue(player.id)), refreshToken };
  }

  async renew(refreshToken: string): Promise<Session | undefined> {
    const [, id, digits] = REFRESH_TOKEN.exec(refreshToken) ?? [];
    if (id === undefined) return undefined;
    const generation = Number(digits);
    const [given, genuine] = [
      Buffer.from(refreshToken),
      Buffer.from(this.refreshToken(id, generation)),
    ];
    if (given.length !== genuine.length || !timingSafeEqual(given, genuine)) return undefined;

    const { session } = this.db.prisma;
    const within = (ms: number) => ({ gt: new Date(Date.now() - ms) });
    await session.updateMany({
      where: { id, generation, renewedAt: within(UNUSED_MS) },
      data: { generation: generation + 1, renewedAt: new Date() },
    });
    const renewed = await session.findFirst({
      where: { id, generation: generation + 1, renewedAt: within(REPEAT_MS) },
      select: { player: { select: { id: true, nickname: true } } },
    });
    return renewed ? this.tokensFor(renewed.player, id, generation + 1) : undefined;
  }

  private refreshToken(sessionId: string, generation: number): string {
    return `${sessionId}.${generation}.${this.derive('refresh', sessionId, generation)}`;
  }
}

@Controller()
export class Renewals {
  constructor(@Inject(Sessions) private readonly sessions: Sessions) {}

  @Serves()
  async refreshTokens({ input }: Call<'refreshTokens'>): Promise<AnswerTo<'refreshTokens'>> {
    const session = await this.sessions.renew(input.refreshToken);
    return session
      ? accept(session)
      : refuse('invalid_refresh_token', 'This refresh token is unknown, used or lapsed.');
  }
}
