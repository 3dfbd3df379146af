import { hash } from 'node:crypto';
import {
  accept,
  type AdminAction,
  adminChunk,
  operations,
  refuse,
  toInstant,
} from '@crownhead/contracts';
import { Database, join, sql } from '@crownhead/db';
import { Outbox } from '@crownhead/log';
import { type AnswerTo, type Call, type PlayersCall, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { addActions } from '../actions/projection.js';
import { following, pageFrom, strangeCursor } from '../newest-first.js';
import { readSignals, STATUS } from './reads.js';
import { Reviewer } from './reviewer.js';

@Controller()
export class SignalQueue {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Outbox) private readonly outbox: Outbox,
    @Inject(Reviewer) private readonly reviewer: Reviewer,
  ) {}

  @Serves()
  async listSignals({ input }: Call<'listSignals'>): Promise<AnswerTo<'listSignals'>> {
    const { status, kind, playerId, cursor, limit } = input;
    const onPage = following(sql`last_at, s.id`, cursor);
    if (!onPage) return strangeCursor();
    const conditions = [onPage];
    if (status !== 'all') conditions.push(sql`${STATUS} = ${status}`);
    if (kind) conditions.push(sql`kind = ${kind}`);
    if (playerId) conditions.push(sql`(player_id = ${playerId} OR other_id = ${playerId})`);

    await this.reviewer.hurry();
    const found = await readSignals(this.db, join(conditions, ' AND '), limit + 1);
    return accept(pageFrom(found, limit, operations.listSignals));
  }

  @Serves()
  async getSignal({ input }: Call<'getSignal'>): Promise<AnswerTo<'getSignal'>> {
    await this.reviewer.hurry();
    return this.read(input.signalId);
  }

  @Serves()
  async dismissSignal(call: PlayersCall<'dismissSignal'>): Promise<AnswerTo<'dismissSignal'>> {
    const { signalId } = call.input;
    const found = await this.read(signalId);
    if (!found.ok) return found;
    const { lastAt, dismissal } = found.value;
    // Evidence that does not exist yet cannot be dismissed.
    const through = Math.min(Date.parse(call.input.through ?? lastAt), Date.parse(lastAt));
    if (through < Date.parse(found.value.firstAt))
      return refuse('invalid_request', "through: it is before the signal's first game");
    if (dismissal && Date.parse(dismissal.through) >= through) return found;

    await this.record({
      id: `dismissal-${hash('sha256', `${signalId} ${call.idempotencyKey}`).slice(0, 32)}`,
      type: 'SignalDismissed',
      at: toInstant(Date.now()),
      actor: call.playerId,
      subject: signalId,
      detail: toInstant(through),
    });
    return this.read(signalId);
  }

  private async read(signalId: string): Promise<AnswerTo<'getSignal'>> {
    const [signal] = await readSignals(this.db, sql`s.id = ${signalId}`);
    return signal ? accept(signal) : refuse('signal_not_found', 'No signal has this id.');
  }

  /** Writes the row that the log will bring, so that it shows at once. A repeat writes nothing. */
  private async record(action: AdminAction): Promise<void> {
    await this.db.query(sql`
      WITH added AS (${addActions([action])} RETURNING id)
      ${this.outbox.addWhere([adminChunk(action)], sql`SELECT id FROM added`)}`);
    this.outbox.wake();
  }
}
