import { heardUntil } from '@crownhead/clocks';
import {
  type GameCommand,
  gameNotFound,
  isRuling,
  refuse,
  type ServiceCommand,
  SYSTEM_ACTOR,
} from '@crownhead/contracts';
import {
  type CommandRequest,
  type Delivery,
  emptyDelivery,
  type Reply,
  type SingleRefusal,
} from '@crownhead/live';
import {
  type Context,
  createGame,
  creditOutage,
  decide,
  type Decision,
  expire,
  type GameState,
  rule,
  snapshotOf,
  view,
} from '@crownhead/referee';
import { Logger } from '@nestjs/common';
import type { Connection } from '../audit/incidents.js';
import { refusedMoveOf } from '../audit/refused-move.js';
import type { JournalBatch } from '../journal/journal-batch.js';
import type { Outcome } from '../presence/audience.js';
import type { GatewayInput, Input } from './inputs.js';
import type { Partition } from './partition.js';

const logger = new Logger('Round');
const BROKEN_GAME = refuse(
  'internal_error',
  'This game cannot be played: its log is damaged.',
).refusal;
const NOT_JUDGED = refuse('internal_error', 'The command could not be judged.').refusal;
const NOT_A_COMPUTER = refuse('not_a_player', 'A person has that seat.').refusal;

/** The decisions of one commit, and what each gateway is told once it has succeeded. */
export class Round {
  /** By gateway. */
  readonly deliveries = new Map<string, Delivery>();
  /** Commands that were accepted before. They are answered from the journal, after the commit. */
  readonly repeats: { gatewayId: string; request: CommandRequest; at: number }[] = [];
  /** What gateways are told of the changes that their reports of attendance have made. */
  readonly presence: Outcome['updates'] = [];
  /** These two are for the audit's record. */
  readonly connections: Connection[] = [];
  readonly refusedMoves: SingleRefusal[] = [];

  constructor(
    readonly journal: JournalBatch,
    /** Games that exist, but could not be replayed. */
    private readonly broken: ReadonlySet<string>,
  ) {}

  take(partition: Partition, input: Input): void {
    partition.advanceTo(input.receivedAt);
    if ('command' in input) this.takeLogged(partition, input.command);
    else this.takeFromGateway(partition, input);
  }

  credit(partition: Partition, gameId: string): void {
    const state = partition.games.get(gameId)?.state;
    if (state?.turn.running)
      this.record(partition, creditOutage(state, partition.contextFor(SYSTEM_ACTOR, 'recovery')));
  }

  private takeLogged(partition: Partition, command: ServiceCommand): void {
    const { gameId } = command;
    const state = partition.games.get(gameId)?.state;
    const context = partition.contextFor(SYSTEM_ACTOR, command.commandId);
    if (command.type === 'CreateGame') {
      if (!state && !this.broken.has(gameId))
        this.record(partition, createGame(gameId, command.setup, context));
    } else if (state?.seq !== command.seq) return;
    else if (command.type === 'ExpireClock') {
      this.record(partition, expire(state, command.seq, heardUntil(partition.uptime), context));
    } else {
      const { id, computer } = state.setup.players[command.side];
      const refusal = computer
        ? this.judge(partition, state, command.command, { ...context, actor: id }).refusal
        : NOT_A_COMPUTER;
      if (refusal)
        logger.error({
          message: `The computer was refused in ${gameId}: ${refusal.message}`,
          gameId,
          traceId: command.commandId,
        });
    }
  }

  private takeFromGateway(partition: Partition, input: GatewayInput): void {
    const { gatewayId, heartbeat, attendance } = input;
    const delivery = this.deliveryTo(gatewayId);
    const { replies, heads, heartbeats } = delivery;
    const at = partition.uptime.now;
    for (const [gameId, wanted] of input.watches) {
      const { gameIds } = partition.watchListOf(gatewayId);
      if (wanted) gameIds.add(gameId);
      else gameIds.delete(gameId);
      const state = partition.games.get(gameId)?.state;
      if (wanted && state) heads.push([gameId, state.seq]);
    }
    for (const reply of input.refused) replies.push(reply);
    for (const request of input.requests) {
      const reply = this.answer(partition, request);
      if (reply) replies.push(reply);
      else {
        this.repeats.push({ gatewayId, request, at });
        (delivery.repeats ??= []).push(request.number);
      }
      const refused = reply && 'refusal' in reply && refusedMoveOf(request, reply.refusal, at);
      if (refused) this.refusedMoves.push(refused);
    }
    if (attendance) {
      const { updates, seatChanges } = partition.audience.take(gatewayId, attendance, at);
      this.presence.push(...updates);
      for (const change of seatChanges) this.connections.push({ ...change, at });
    }
    if (heartbeat) {
      partition.heartbeat(gatewayId, heartbeat.good);
      const watchListId = partition.watchListOf(gatewayId).id;
      heartbeats.push({ partition: partition.number, number: heartbeat.number, watchListId });
    }
  }

  /** Undefined for a repeat. */
  private answer(partition: Partition, request: CommandRequest): Reply | undefined {
    const { number, gameId, commandId } = request;
    const game = partition.games.get(gameId);
    if (!game)
      return { number, refusal: this.broken.has(gameId) ? BROKEN_GAME : gameNotFound().refusal };
    if (game.commandIds.has(commandId)) return undefined;

    const context = partition.contextFor(request.actor, commandId, request.roundTripMs);
    const { state, refusal } = this.judge(partition, game.state, request.command, context);
    if (refusal) return { number, refusal };
    return {
      number,
      seq: state.seq,
      game: request.withGame ? view(snapshotOf(state), context) : undefined,
    };
  }

  private judge(
    partition: Partition,
    state: GameState,
    command: GameCommand,
    context: Context,
  ): Decision {
    let decision: Decision;
    try {
      decision = isRuling(command)
        ? rule(state, command, context)
        : decide(state, command, context);
    } catch (error) {
      // A fault in one game must not fail the commit of all the others.
      logger.error({
        message: `A command of game ${state.id} failed`,
        gameId: state.id,
        traceId: context.commandId,
        error,
      });
      return { state, events: [], refusal: NOT_JUDGED };
    }
    this.record(partition, decision);
    return decision;
  }

  private record(partition: Partition, decision: Decision): void {
    if (decision.events.length === 0) return;
    const gameId = decision.state.id;
    partition.apply(decision);
    this.journal.add(partition.number, decision);
    for (const [gatewayId, { gameIds }] of partition.watchLists) {
      if (!gameIds.has(gameId)) continue;
      const { events } = this.deliveryTo(gatewayId);
      for (const { event, json } of decision.events) events.push({ gameId, seq: event.seq, json });
    }
  }

  private deliveryTo(gatewayId: string): Delivery {
    let delivery = this.deliveries.get(gatewayId);
    if (!delivery) this.deliveries.set(gatewayId, (delivery = emptyDelivery()));
    return delivery;
  }
}
