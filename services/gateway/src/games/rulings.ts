import { setTimeout as sleep } from 'node:timers/promises';
import {
  accept,
  type Answer,
  type Game,
  type InputOf,
  LIMITS,
  type OperationName,
  type Ruling,
  unavailable,
} from '@crownhead/contracts';
import type { CommandResult } from '@crownhead/live';
import { type CallContext, Services } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import { OwnerLink } from './owner-link.js';

type RulingName = 'endGame' | 'voidGame';

const PATIENCE_MS = LIMITS.answerMs - 100;

export const isRulingName = (name: OperationName): name is RulingName =>
  name === 'endGame' || name === 'voidGame';

/** Built field by field, so that the note cannot travel with it. */
const rulingOf = (input: InputOf<RulingName>): Ruling =>
  'outcome' in input
    ? { type: 'EndGame', outcome: input.outcome, reason: input.reason }
    : { type: 'VoidGame', reason: input.reason };

/** The only sender of rulings. An owner takes it that the dispatcher has checked the role. */
@Injectable()
export class Rulings {
  constructor(
    @Inject(OwnerLink) private readonly link: OwnerLink,
    @Inject(Services) private readonly services: Services,
  ) {}

  /** The note comes second, so that a refused ruling leaves none. Both steps are safe to repeat. */
  async pass(input: InputOf<RulingName>, context: CallContext): Promise<Answer<Game>> {
    const giveUpAt = performance.now() + PATIENCE_MS;
    const { gameId, note } = input;
    const { playerId, idempotencyKey: commandId } = context;
    const request = { gameId, actor: playerId as string, commandId, command: rulingOf(input) };
    const ruled = await new Promise<Answer<CommandResult>>((resolve) =>
      this.link.send({ ...request, number: 0, withGame: true }, resolve),
    );
    if (!ruled.ok) return ruled;
    const game = accept(ruled.value.game as Game);
    if (note === undefined) return game;

    // A command's key counts within one game, and a note's across all of them.
    const idempotencyKey = `${commandId}.${gameId}`;
    const noted = await Promise.race([
      this.services.call(
        'addNote',
        { subject: gameId, text: note },
        { ...context, idempotencyKey },
      ),
      sleep(Math.max(0, giveUpAt - performance.now()), undefined, { ref: false }),
    ]);
    if (noted?.ok) return game;
    return noted?.refusal.code === 'idempotency_key_reused'
      ? noted
      : unavailable('The ruling stands, but its note may not have been stored.');
  }
}
