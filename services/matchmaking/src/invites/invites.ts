import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import { accept, refuse } from '@crownhead/contracts';
import { Database, raw, type Sql, sql } from '@crownhead/db';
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
import {
  INVITE_COLUMNS,
  presentInvite,
  seatPlayers,
  statusOf,
  type StoredInvite,
  termsOf,
} from './invite.js';

const LIFE_MS = 86_400_000;
const CODE_LENGTH = 16;
const CODE = /^[0-9A-Za-z]+$/;
const IS_OPEN = raw('taker_id IS NULL AND NOT cancelled AND expires_at > now()');

const notFound = () => refuse('invite_not_found', 'No invite has this code.');

export const cancelOpenInvites = (which: Sql): Sql =>
  sql`UPDATE matchmaking.invites SET cancelled = true WHERE ${which} AND ${IS_OPEN}`;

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
    // A repeat changes nothing, but has to update the row to be given it.
    const [made] = await this.db.query<StoredInvite>(sql`
      INSERT INTO matchmaking.invites AS old
        (code, host_id, idempotency_key, variant, time_control, options, side, expires_at)
      VALUES (
        ${randomText(CODE_LENGTH)}, ${hostId}, ${idempotencyKey}, ${terms.variant},
        ${JSON.stringify(terms.timeControl)}, ${JSON.stringify(terms.options)}, ${terms.side},
        now() + ${LIFE_MS} * interval '1 ms')
      ON CONFLICT (host_id, idempotency_key) DO UPDATE SET side = old.side
      RETURNING ${INVITE_COLUMNS}`);
    const row = made as StoredInvite;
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
    idempotencyKey,
  }: PlayersCall<'acceptInvite'>): Promise<AnswerTo<'acceptInvite'>> {
    const found = await this.find(input.code);
    if (!found) return notFound();
    if (found.hostId === playerId)
      return refuse('own_invite', 'This is your own invite: send it to a friend.');
    const isOpen = statusOf(found) === 'open';
    // The operator may have switched the variant off since the invite was made.
    const rules = settleRules(this.settings, termsOf(found));
    if (!rules.ok && isOpen) return rules;
    const row = isOpen ? await this.takeSeat(found, playerId, idempotencyKey) : found;
    const status = statusOf(row);
    if (status === 'expired') return refuse('invite_expired', 'This invite is over 24 hours old.');
    if (status === 'cancelled')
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

  private async find(code: string): Promise<StoredInvite | undefined> {
    if (!CODE.test(code)) return undefined;
    const [row] = await this.db.query<StoredInvite>(
      sql`SELECT ${INVITE_COLUMNS} FROM matchmaking.invites WHERE code = ${code}`,
    );
    return row;
  }

  /** Returns the invite as it stands afterwards, whoever won the seat. */
  private async takeSeat(
    open: StoredInvite,
    takerId: string,
    traceId: string,
  ): Promise<StoredInvite> {
    const { gamePartitions } = await this.log.describe();
    const { gameId, chunk } = newGame(seatPlayers(open, takerId), gamePartitions, traceId);
    const [won] = await this.db.query<StoredInvite>(sql`
      WITH won AS (
        UPDATE matchmaking.invites SET taker_id = ${takerId}, game_id = ${gameId}
        WHERE code = ${open.code} AND ${IS_OPEN} RETURNING ${INVITE_COLUMNS}),
      published AS (${this.outbox.addWhere([chunk], sql`SELECT "gameId" FROM won`)})
      TABLE won`);
    this.outbox.wake();
    return won ?? ((await this.find(open.code)) as StoredInvite);
  }

  private async present(row: StoredInvite, publicUrl: string): Promise<AnswerTo<'getInvite'>> {
    const answer = accept(presentInvite(row, publicUrl));
    return row.gameId ? this.waiters.onceStarted(row.gameId, answer) : answer;
  }
}
