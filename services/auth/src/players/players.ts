import { accept } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Secrets } from '../tokens/secrets.js';
import { Sessions } from '../tokens/sessions.js';
import { Changes } from './changes.js';
import { ID_LENGTH, newPlayerId, type PlayerRow } from './player-row.js';

/** Within this time, the same idempotency key and nickname give the same guest. */
const REPEAT_MS = 600_000;

@Controller()
export class Players {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Changes) private readonly changes: Changes,
    @Inject(Secrets) private readonly secrets: Secrets,
    @Inject(Sessions) private readonly sessions: Sessions,
  ) {}

  @Serves()
  async createGuest({
    input: { nickname },
    idempotencyKey,
  }: Call<'createGuest'>): Promise<AnswerTo<'createGuest'>> {
    const id = `p${this.secrets.derive('guest', idempotencyKey, nickname).slice(0, ID_LENGTH)}`;
    let guest = await this.addGuest(id, nickname);
    while (!guest) guest = await this.addGuest(newPlayerId(), nickname);
    return accept(await this.sessions.tokensFor(guest, this.firstSessionOf(guest.id), 0));
  }

  @Serves()
  async getPlayers({ input: { ids } }: Call<'getPlayers'>): Promise<AnswerTo<'getPlayers'>> {
    const where = { id: { in: ids }, erasedAt: null };
    const select = { id: true, nickname: true };
    return accept(await this.db.prisma.player.findMany({ where, select }));
  }

  private firstSessionOf(playerId: string): string {
    return this.sessions.idFrom(playerId);
  }

  /** Null if the id is taken, by one who is too old for this to be a repeat, or has signed out. */
  private addGuest(id: string, nickname: string): Promise<PlayerRow | null> {
    const now = new Date();
    const session = { id: this.firstSessionOf(id), generation: 0 };
    return this.changes.make(async (change) => {
      const { count } = await change.tx.player.createMany({
        data: { id, nickname, seq: 0, createdAt: now },
        skipDuplicates: true,
      });
      if (count === 0) {
        const createdAt = { gt: new Date(now.getTime() - REPEAT_MS) };
        const sessions = { some: { id: session.id } };
        return change.tx.player.findFirst({ where: { id, createdAt, sessions } });
      }
      await change.tx.session.createMany({ data: { ...session, playerId: id, renewedAt: now } });
      return change.record(id, { type: 'GuestCreated' });
    });
  }
}
