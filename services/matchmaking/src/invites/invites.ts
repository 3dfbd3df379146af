import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import { accept, refuse } from '@crownhead/contracts';
import { Database, type InviteRow, type Sql, sql } from '@crownhead/db';
import { Log, Outbox } from '@crownhead/log';
import {
  type AnswerTo,
  type Call,
  type PlayersCall,
  randomText,
  Serves,
  SETTINGS,
  type Settings,
} from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { StartWaiters } from '../games/start-waiters.js';
import { newGame } from '../games/new-game.js';
import { settleRules } from '../games/terms.js';
import { presentInvite, seatPlayers, statusOf, termsOf } from './invite.js';

const LIFE_MS = 86_400_000;
const CODE_LENGTH = 16;
const CODE = /^[0-9A-Za-z]+$/;

const notFound = () => refuse('invite_not_found', 'No invite has this code.');

export const cancelOpenInvites = (which: Sql): Sql => sql`
  UPDATE matchmaking.invites SET cancelled = true
  WHERE ${which} AND taker_id IS NULL AND expires_at > now()`;

@Controller()
export class Invites {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(Database) private readonly db: Database,
    @Inject(Log) private readonly log: Log,
    @Inject(Outbox) private readonly outbox: Outbox,
    @Inject(StartWaiters) private readonly waiters: StartWaiters,
  ) {}

  @Serves()
  async createInvite(call: PlayersCall<'createInvite'>): Promise<AnswerTo<'createInvite'>> {
    const { input, playerId: hostId, idempotencyKey } = call;
    const rules = settleRules(this.settings, input);
    if (!rules.ok) return rules;

    const terms = {
      ...rules.value,
      timeControl: { ...(input.timeControl ?? DEFAULT_TIME_CONTROL) },
      side: input.side ?? 'random',
    };
    const { invite } = this.db.prisma;
    const expiresAt = new Date(Date.now() + LIFE_MS);
    const data = { code: randomText(CODE_LENGTH), hostId, idempotencyKey, expiresAt, ...terms };
    const [made] = await invite.createManyAndReturn({ data, skipDuplicates: true });
    const row = made ?? (await invite.findFirstOrThrow({ where: { hostId, idempotencyKey } }));
    if (!isDeepStrictEqual(termsOf(row), terms))
      return refuse('idempotency_key_reused', 'This key has made an invite with other terms.');
    return this.present(row, call.publicUrl);
  }

  @Serves()
  async getInvite({ input, publicUrl }: Call<'getInvite'>): Promise<AnswerTo<'getInvite'>> {
    const row = await this.find(input.code);
    return row ? this.present(row, publicUrl) : notFound();
  }

  @Serves()
  async acceptInvite({
    input,
    playerId,
  }: PlayersCall<'acceptInvite'>): Promise<AnswerTo<'acceptInvite'>> {
    const found = await this.find(input.code);
    if (!found) return notFound();
    if (found.hostId === playerId)
      return refuse('own_invite', 'This is your own invite: send it to a friend.');
    const status = statusOf(found);
    if (status === 'expired') return refuse('invite_expired', 'This invite is over 24 hours old.');
    // The operator may have switched the variant off since the invite was made.
    const rules = settleRules(this.settings, termsOf(found));
    if (!rules.ok && status === 'open') return rules;
    const row = status === 'open' ? await this.takeSeat(found, playerId) : found;
    if (statusOf(row) === 'cancelled')
      return refuse('invite_cancelled', 'The host has cancelled this invite.');
    if (row.takerId !== playerId || !row.gameId)
      return refuse('invite_taken', 'Somebody else has taken this seat.');
    return this.waiters.onceStarted(row.gameId, accept({ gameId: row.gameId }));
  }

  @Serves()
  async cancelInvite(call: PlayersCall<'cancelInvite'>): Promise<AnswerTo<'cancelInvite'>> {
    const found = await this.find(call.input.code);
    if (!found) return notFound();
    if (found.hostId !== call.playerId)
      return refuse('forbidden', 'Only its host can cancel an invite.');
    await this.db.query(cancelOpenInvites(sql`code = ${found.code}`));
    return this.getInvite(call);
  }

  private async find(code: string): Promise<InviteRow | null> {
    return CODE.test(code) ? this.db.prisma.invite.findUnique({ where: { code } }) : null;
  }

  /** Returns the invite as it stands afterwards, whoever won the seat. */
  private async takeSeat(open: InviteRow, takerId: string): Promise<InviteRow> {
    const { code } = open;
    const { gamePartitions } = await this.log.describe();
    const { gameId, chunk } = newGame(seatPlayers(open, takerId), gamePartitions);
    const taken = await this.db.prisma.$transaction(async (tx) => {
      const [won] = await tx.invite.updateManyAndReturn({
        where: { code, takerId: null, cancelled: false },
        data: { takerId, gameId },
      });
      if (won) await tx.$executeRaw(this.outbox.add([chunk]));
      return won ?? tx.invite.findUniqueOrThrow({ where: { code } });
    });
    this.outbox.wake();
    return taken;
  }

  private async present(row: InviteRow, publicUrl: string): Promise<AnswerTo<'getInvite'>> {
    const answer = accept(presentInvite(row, publicUrl));
    return row.gameId ? this.waiters.onceStarted(row.gameId, answer) : answer;
  }
}
