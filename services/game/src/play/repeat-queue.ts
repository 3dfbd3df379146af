import type { GameEvent } from '@crownhead/contracts';
import { emptyDelivery, gatewayChannel, LiveStore } from '@crownhead/live';
import { BackgroundLoop } from '@crownhead/log';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Recorder } from '../audit/recorder.js';
import { refusedMoveOf } from '../audit/refused-move.js';
import { Journal } from '../journal/journal.js';
import { answerRepeat } from './repeats.js';
import type { Round } from './round.js';

/** Beyond this the oldest go, which their gateways have given up or will send again. */
const MOST_WAITING = 2_000;
const REPLAYS_PER_RUN = 25;

/** Answers repeated commands. Each takes a replay, so a few go at a time, between the commits. */
@Injectable()
export class RepeatQueue implements OnModuleDestroy {
  private waiting: Round['repeats'] = [];
  private readonly loop = new BackgroundLoop(new Logger('Repeats'), () => this.answerSome());

  constructor(
    @Inject(LiveStore) private readonly live: LiveStore,
    @Inject(Journal) private readonly journal: Journal,
    @Inject(Recorder) private readonly recorder: Recorder,
  ) {}

  add(repeats: Round['repeats']): void {
    if (repeats.length === 0) return;
    this.waiting = this.waiting.concat(repeats).slice(-MOST_WAITING);
    this.loop.wake();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private async answerSome(): Promise<void> {
    const repeats = this.waiting.splice(0, REPLAYS_PER_RUN);
    if (repeats.length === 0) return;
    this.loop.wake();
    const logs = await this.journal.logsOf(repeats.map(({ request }) => request.gameId));
    for (const { gatewayId, request, at } of repeats) {
      const log = (logs.get(request.gameId) ?? []).map((json) => JSON.parse(json) as GameEvent);
      const reply = answerRepeat(request, log);
      this.live.publish(gatewayChannel(gatewayId), { ...emptyDelivery(), replies: [reply] });
      const refused = 'refusal' in reply && refusedMoveOf(request, reply.refusal, at);
      if (refused) this.recorder.refused(refused);
    }
  }
}
