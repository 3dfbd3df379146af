import { setTimeout as sleep } from 'node:timers/promises';
import {
  count,
  partitionOfGame,
  type RefusalCode,
  type RefusalKind,
  type RefusedMove,
} from '@crownhead/contracts';
import { REFUSAL_BUFFER, RefusalBuffer, type SingleRefusal } from '@crownhead/live';
import { BackgroundLoop, causeOf } from '@crownhead/log';
import { Services } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';

const SPACING_MS = 250;
/** After each full send. Unpaced, recording an overload would cost more than playing its moves. */
const PAUSE_MS = 250;

/** The refusals that a move can meet before it is sent on. */
const AT_THE_DOOR: Partial<Record<RefusalCode, RefusalKind>> = {
  rate_limited: 'rate_limited',
  token_expired: 'lapsed_token',
  invalid_token: 'lapsed_token',
  banned: 'lapsed_token',
  invalid_request: 'against_rules',
};

/**
 * Reports the moves that this gateway refuses, for the audit's record. They wait here for as long
 * as no copy of the game service answers. That service drops those of strangers.
 */
@Injectable()
export class RefusedMoves implements OnModuleDestroy {
  private readonly logger = new Logger('RefusedMoves');
  private readonly buffer = new RefusalBuffer();
  private stopping = false;
  private readonly sender = new BackgroundLoop(this.logger, () => this.buffer.drain(this.send), {
    spacingMs: SPACING_MS,
  });

  constructor(@Inject(Services) private readonly services: Pick<Services, 'call'>) {}

  /** The input is not yet validated. */
  atTheDoor(playerId: string, input: unknown, code: RefusalCode, at = Date.now()): void {
    const kind = AT_THE_DOOR[code];
    const { gameId, ply } = (input ?? {}) as Record<string, unknown>;
    if (!kind || typeof gameId !== 'string' || partitionOfGame(gameId) === undefined) return;
    this.add({ gameId, playerId, kind, code, ply: count.safeParse(ply).data ?? 0, at });
  }

  add(refusal: SingleRefusal): void {
    this.buffer.add(refusal);
    this.sender.wake();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    await this.sender.stop();
    await this.buffer
      .drain(this.send)
      .catch((error: unknown) => this.logger.warn(`Refused moves are lost: ${causeOf(error)}`));
  }

  private readonly send = async (moves: RefusedMove[]) => {
    const answer = await this.services.call('recordRefusedMoves', { moves });
    if (!answer.ok) throw new Error('The game service has not taken the refused moves');
    if (moves.length === REFUSAL_BUFFER.perSend && !this.stopping) await sleep(PAUSE_MS);
  };
}
