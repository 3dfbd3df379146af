import { afterTakeover, NEW_PARTITION, type Uptime } from '@crownhead/clocks';
import type { GameEvent } from '@crownhead/contracts';
import {
  type Delivery,
  emptyDelivery,
  gatewayChannel,
  LiveStore,
  partitionChannel,
  presenceAnswerChannel,
  presenceQuestionChannel,
  presenceUpdateChannel,
} from '@crownhead/live';
import {
  type Batch,
  BatchTransport,
  causeOf,
  type Changes,
  type PartitionRunner,
  type PartitionWorker,
  type Work,
} from '@crownhead/log';
import { Controller, Inject, Logger } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { Recorder } from '../audit/recorder.js';
import { JournalBatch } from '../journal/journal-batch.js';
import { Journal } from '../journal/journal.js';
import { Signer } from '../journal/signer.js';
import { type Input, readGatewayMessage, readLoggedCommand } from './inputs.js';
import { downtimeSeconds, gameEvents, measured } from './metrics.js';
import { Partition } from './partition.js';
import { RepeatQueue } from './repeat-queue.js';
import { Round } from './round.js';

/** Spreads the credits of a recovery over commits, so that moves do not wait behind them. */
const CREDITS_PER_COMMIT = 200;

const parseLog = (log: readonly string[]) => log.map((json) => JSON.parse(json) as GameEvent);

/** Plays the games of the partitions that this process owns. */
@Controller()
export class GameOwner implements PartitionWorker<Partition, Input> {
  readonly topic = 'game.commands';
  readonly publishesAlone = true;
  private readonly logger = new Logger('GameOwner');
  private readonly runner: PartitionRunner<Partition, Input>;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(LiveStore) private readonly live: LiveStore,
    @Inject(Journal) private readonly journal: Journal,
    @Inject(Signer) private readonly signer: Signer,
    @Inject(Recorder) private readonly recorder: Recorder,
    @Inject(RepeatQueue) private readonly repeats: RepeatQueue,
  ) {
    this.runner = transport.run(this);
  }

  @EventPattern('game.commands')
  read(@Payload() batch: Batch): Promise<void> {
    return this.runner.consume(batch, (json) =>
      readLoggedCommand(json, batch.partition, Date.now()),
    );
  }

  open(number: number, stored: unknown): Partition {
    const stopTaking = this.live.subscribe(partitionChannel(number), (message) => {
      const load = 1 + message.requests.length + message.watches.length;
      this.runner.submit(number, readGatewayMessage(message, Date.now()), load);
    });
    const stopAnswering = this.live.subscribe(
      presenceQuestionChannel(number),
      ({ gatewayId, gameId }) => {
        const presence = partition.audience.presenceOf(gameId);
        this.live.publish(presenceAnswerChannel(gatewayId), { gameId, presence });
      },
    );
    const uptime = afterTakeover((stored as Uptime | null) ?? NEW_PARTITION);
    const partition = new Partition(number, uptime, () => {
      stopTaking();
      stopAnswering();
    });
    measured.add(partition);
    // Gateways then send again at once what the last owner left unanswered.
    for (const { id } of uptime.gateways) {
      const greeting = { partition: number, number: 0, watchListId: partition.watchListOf(id).id };
      this.deliver(id, { ...emptyDelivery(), heartbeats: [greeting] });
    }
    return partition;
  }

  close(partition: Partition): void {
    measured.delete(partition);
    partition.stopListening();
  }

  /** Changes to what gateways watch may be among what was dropped, so they are asked again. */
  dropped(partition: Partition): void {
    partition.watchLists.clear();
  }

  stateOf(partition: Partition): Uptime {
    return partition.uptime;
  }

  async process(work: readonly Work<Partition, Input>[]): Promise<Changes> {
    const credits = new Map<Partition, string[]>();
    for (const { memory: partition } of work) {
      partition.sweep();
      if (partition.justRecovered)
        partition.awaitingCredit = await this.journal.timedGamesOf(partition.number);
      partition.justRecovered = false;
      credits.set(partition, partition.awaitingCredit.splice(0, CREDITS_PER_COMMIT));
    }
    const round = new Round(new JournalBatch(this.signer), await this.loadGames(work, credits));
    for (const { memory: partition, items } of work) {
      for (const gameId of credits.get(partition) ?? []) round.credit(partition, gameId);
      for (const input of items) round.take(partition, input);
    }
    return {
      writes: round.journal.writes(),
      outbox: round.journal.outbox(),
      committed: () => {
        for (const [gatewayId, delivery] of round.deliveries) this.deliver(gatewayId, delivery);
        for (const [gatewayId, update] of round.presence)
          this.live.publish(presenceUpdateChannel(gatewayId), update);
        for (const connection of round.connections) this.recorder.cameOrWent(connection);
        for (const refused of round.refusedMoves) this.recorder.refused(refused);
        this.repeats.add(round.repeats);
        for (const [type, count] of Object.entries(round.journal.counts))
          gameEvents.inc({ type }, count);
        for (const { memory } of work)
          downtimeSeconds.inc({ partition: memory.number }, memory.takeDowntime() / 1_000);
      },
    };
  }

  /** Replays the games that the work names and memory lacks. Returns those that cannot be replayed. */
  private async loadGames(
    work: readonly Work<Partition, Input>[],
    credits: Map<Partition, string[]>,
  ): Promise<Set<string>> {
    const missing = new Map<string, Partition>();
    for (const { memory: partition, items } of work) {
      const need = (gameId: string) =>
        partition.games.has(gameId) || missing.set(gameId, partition);
      credits.get(partition)?.forEach(need);
      for (const input of items) {
        if ('command' in input) need(input.command.gameId);
        else for (const { gameId } of input.requests) need(gameId);
      }
    }
    const broken = new Set<string>();
    if (missing.size === 0) return broken;
    for (const [gameId, log] of await this.journal.logsOf([...missing.keys()])) {
      try {
        missing.get(gameId)?.load(parseLog(log));
      } catch (error) {
        this.logger.error(`Game ${gameId} cannot be replayed: ${causeOf(error)}`);
        broken.add(gameId);
      }
    }
    return broken;
  }

  private deliver(gatewayId: string, delivery: Delivery): void {
    this.live.publish(gatewayChannel(gatewayId), delivery);
  }
}
