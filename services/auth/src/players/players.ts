import { accept, type AuthEvent } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { Outbox } from '@crownhead/log';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Secrets } from '../tokens/secrets.js';
import { Sessions } from '../tokens/sessions.js';
import { chunkOf, playerNotFound } from './changes.js';
import { keysOf } from './name-keys.js';
import { ID_LENGTH, newPlayerId, PLAYER_COLUMNS, type PlayerRow } from './player-row.js';

/** Within this time, the same idempotency key and nickname give the same guest. */
const REPEAT_MS = 600_000;

@Controller()
export class Players {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Outbox) private readonly outbox: Outbox,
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
    if (!guest) {
      const banned = await this.sessions.banOn(this.firstSessionOf(id));
      if (banned) return banned;
      guest = await this.justAdded(id);
    }
    while (!guest) guest = await this.addGuest(newPlayerId(), nickname);
    return accept(await this.sessions.tokensFor(guest, this.firstSessionOf(guest.id), 0));
  }

  @Serves()
  async getPlayer({ input: { playerId: id } }: Call<'getPlayer'>): Promise<AnswerTo<'getPlayer'>> {
    const player = await this.db.prisma.player.findUnique({ where: { id } });
    return player
      ? accept({ id, nickname: player.erasedAt ? null : player.nickname })
      : playerNotFound();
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

  /** Null if the id is taken. */
  private async addGuest(id: string, nickname: string): Promise<PlayerRow | null> {
    const sessionId = this.firstSessionOf(id);
    const at = new Date().toISOString();
    const event: AuthEvent = { playerId: id, seq: 1, type: 'GuestCreated', version: 1, at };
    const nameKeys = keysOf(nickname).map((key) => Buffer.from(key));
    // One statement, since guests come in crowds and a transaction costs several round trips.
    const [guest] = await this.db.query<PlayerRow>(sql`
      WITH guest AS (
        INSERT INTO auth.players (id, nickname, seq, created_at)
        VALUES (${id}, ${nickname}, ${event.seq}, ${at}) ON CONFLICT DO NOTHING RETURNING *),
      session AS (
        INSERT INTO auth.sessions (id, player_id, generation, renewed_at)
        SELECT ${sessionId}, id, 0, created_at FROM guest),
      named AS (
        INSERT INTO auth.name_keys (key, player_id)
        SELECT unnest(${nameKeys}::bytea[]), id FROM guest),
      told AS (${this.outbox.addWhere([chunkOf([event])], sql`SELECT id FROM guest`)})
      SELECT ${PLAYER_COLUMNS} FROM guest`);
    if (guest) this.outbox.wake();
    return guest ?? null;
  }

  /** Null for one who is too old for this to be a repeat, or has signed out. */
  private justAdded(id: string): Promise<PlayerRow | null> {
    const createdAt = { gt: new Date(Date.now() - REPEAT_MS) };
    const sessions = { some: { id: this.firstSessionOf(id) } };
    return this.db.prisma.player.findFirst({ where: { id, createdAt, sessions } });
  }
}
