import { accept, type AuthEvent } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { Outbox } from '@crownhead/log';
import { type AnswerTo, type Call, randomText, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Sessions } from '../tokens/sessions.js';

/** Within this time, the same idempotency key and nickname give the same guest. */
const REPEAT_MS = 600_000;
const ID_LENGTH = 16;

@Controller()
export class Players {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Outbox) private readonly outbox: Outbox,
    @Inject(Sessions) private readonly sessions: Sessions,
  ) {}

  @Serves()
  async createGuest({
    input: { nickname },
    idempotencyKey,
  }: Call<'createGuest'>): Promise<AnswerTo<'createGuest'>> {
    let id = `p${this.sessions.derive('guest', idempotencyKey, nickname).slice(0, ID_LENGTH)}`;
    while (!(await this.addGuest(id, nickname))) id = `p${randomText(ID_LENGTH)}`;
    return accept(await this.sessions.tokensFor({ id, nickname }, this.firstSessionOf(id), 0));
  }

  @Serves()
  async getPlayers({ input: { ids } }: Call<'getPlayers'>): Promise<AnswerTo<'getPlayers'>> {
    const select = { id: true, nickname: true };
    return accept(await this.db.prisma.player.findMany({ where: { id: { in: ids } }, select }));
  }

  private firstSessionOf(playerId: string): string {
    return this.sessions.derive('session', playerId).slice(0, ID_LENGTH);
  }

  /** False if the id belongs to a guest too old for this to be a repeat of its creation. */
  private async addGuest(id: string, nickname: string): Promise<boolean> {
    const now = new Date();
    const added = await this.db.prisma.$transaction(async (tx) => {
      const { count } = await tx.player.createMany({
        data: { id, nickname, createdAt: now },
        skipDuplicates: true,
      });
      if (count === 0) {
        const createdAt = { gt: new Date(now.getTime() - REPEAT_MS) };
        return (await tx.player.count({ where: { id, createdAt } })) > 0;
      }
      await tx.session.createMany({
        data: { id: this.firstSessionOf(id), playerId: id, generation: 0, renewedAt: now },
      });
      const event: AuthEvent = {
        playerId: id,
        seq: 1,
        type: 'GuestCreated',
        version: 1,
        at: now.toISOString(),
      };
      const records = [{ key: id, value: JSON.stringify(event) }];
      await tx.$executeRaw(this.outbox.add([{ topic: 'auth.events', partition: 0, records }]));
      return true;
    });
    this.outbox.wake();
    return added;
  }
}
