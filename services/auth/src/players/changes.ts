import { randomUUID } from 'node:crypto';
import {
  accountBanned,
  adminChunk,
  type AdminEvent,
  type Answer,
  API_KEY_PREFIX,
  type AuthEvent,
  OPERATOR,
  refuse,
} from '@crownhead/contracts';
import { Database, type Prisma } from '@crownhead/db';
import { type Chunk, Outbox } from '@crownhead/log';
import type { CallContext } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import { type Posting, postNotices } from './notice-board.js';
import type { PlayerRow } from './player-row.js';

type Fact<Event = AuthEvent> = Event extends AuthEvent
  ? Omit<Event, 'playerId' | 'seq' | 'version' | 'at'>
  : never;

export const isApiKeyId = (credentialId: string | null): boolean =>
  credentialId?.startsWith(API_KEY_PREFIX) === true;

export const needsSession = () => refuse('forbidden', 'An API key cannot manage its account.');
export const playerNotFound = () => refuse('player_not_found', 'No player has this id.');
export const sessionEnded = () => refuse('invalid_token', 'This session has ended.');

export const chunkOf = (events: readonly AuthEvent[]): Chunk => ({
  topic: 'auth.events',
  partition: 0,
  records: events.map((event) => ({ key: event.playerId, value: JSON.stringify(event) })),
});

/** One transaction, with the events and notices that tell of it. */
export class Change {
  readonly events: AuthEvent[] = [];
  readonly actions: Chunk[] = [];
  readonly notices: Posting[] = [];

  constructor(readonly tx: Prisma.TransactionClient) {}

  /** Null for one who is unknown or erased. */
  async lock(id: string): Promise<PlayerRow | null> {
    await this.tx.$executeRaw`SELECT FROM auth.players WHERE id = ${id} FOR NO KEY UPDATE`;
    return this.tx.player.findFirst({ where: { id, erasedAt: null } });
  }

  /** The player must be locked, or else new, with `seq` 0. */
  async record(id: string, fact: Fact, data?: Prisma.PlayerUpdateInput): Promise<PlayerRow> {
    const player = await this.tx.player.update({
      where: { id },
      data: { ...data, seq: { increment: 1 } },
    });
    const at = new Date().toISOString();
    this.events.push({ playerId: id, seq: player.seq, ...fact, version: 1, at });
    return player;
  }

  /** What an admin has done, for `admin.events`. */
  logAction(action: Pick<AdminEvent, 'type' | 'actor' | 'subject' | 'detail'>): void {
    this.actions.push(adminChunk({ id: randomUUID(), at: new Date().toISOString(), ...action }));
  }

  /** It stays so only for as long as the player is locked. */
  async isBanned(playerId: string): Promise<boolean> {
    return (await this.tx.ban.count({ where: { playerId } })) > 0;
  }

  /** Tokens from before this must be renewed. */
  rightsChanged({ id, seq }: PlayerRow): void {
    this.notices.push({ subject: id, ended: false, minSeq: seq });
  }

  nicknameChanged({ id }: PlayerRow): void {
    this.notices.push({ subject: id, ended: false, minSeq: 0 });
  }

  /** Of a player, a session or an API key. */
  ended(id: string): void {
    this.notices.push({ subject: id, ended: true, minSeq: 0 });
  }

  async endSessions(where: { id: string } | { playerId: string }): Promise<number> {
    const ids = (await this.tx.session.findMany({ where })).map(({ id }) => id);
    await this.tx.session.deleteMany({ where });
    for (const id of ids) this.ended(id);
    return ids.length;
  }
}

@Injectable()
export class Changes {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Outbox) private readonly outbox: Outbox,
  ) {}

  async make<Value>(work: (change: Change) => Promise<Value>): Promise<Value> {
    const value = await this.db.prisma.$transaction(async (tx) => {
      const change = new Change(tx);
      const value = await work(change);
      const { events, actions } = change;
      if (events.length + actions.length > 0)
        await tx.$executeRaw(this.outbox.add([chunkOf(events), ...actions]));
      if (change.notices.length > 0) await postNotices(tx, change.notices);
      return value;
    });
    this.outbox.wake();
    return value;
  }

  /** For what only a player in person may do. A gateway may not know yet that a session ended. */
  async inSession<Value>(
    { playerId, credentialId }: CallContext & { playerId: string },
    work: (change: Change, player: PlayerRow) => Promise<Answer<Value>>,
  ): Promise<Answer<Value>> {
    if (credentialId === null || isApiKeyId(credentialId)) return needsSession();
    return this.make(async (change) => {
      const player = await change.lock(playerId);
      const session = await change.tx.session.findUnique({ where: { id: credentialId } });
      if (!player || !session) return sessionEnded();
      return (await change.isBanned(playerId)) ? accountBanned(playerId) : work(change, player);
    });
  }

  /** One who has just been banned, or lost the role, must not undo that before the gateways know. */
  asAdmin<Value>(
    actor: string,
    work: (change: Change) => Promise<Answer<Value>>,
  ): Promise<Answer<Value>> {
    return this.make(async (change) => {
      if (actor === OPERATOR) return work(change);
      if (await change.isBanned(actor)) return accountBanned(actor);
      const where = { id: actor, roles: { has: 'admin' } };
      const isAdmin = (await change.tx.player.count({ where })) > 0;
      return isAdmin ? work(change) : refuse('forbidden', 'This needs the admin role.');
    });
  }
}
