import {
  type Answer,
  gameNotFound,
  partitionOfGame,
  type RefusalCode,
  type RefusalKind,
  refuse,
  unavailable,
} from '@crownhead/contracts';
import {
  type AttendanceReport,
  type CommandRequest,
  type CommandResult,
  type DeliveredEvent,
  type Delivery,
  gatewayChannel,
  LiveStore,
  type OwnerMessage,
} from '@crownhead/live';
import { causeOf } from '@crownhead/log';
import { randomText, Services, SETTINGS, type Settings } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import { BACKLOG, type Share } from '../overload/backlog.js';
import {
  commandSeconds,
  commandsUnanswered,
  commandsWaiting,
  limitedCounts,
  shedCounts,
} from '../overload/metrics.js';
import { RefusedMoves } from './refused-moves.js';
import { Route } from './route.js';

const TICK_MS = 100;
const SEND_AGAIN_MS = 1_000;
/** With one tick of slack, inside the promised 3 s. */
const GIVE_UP_MS = 2_800;
const MAX_WAITING_COMMANDS = 20_000;
const RECOUNT_MS = 5_000;

/** By then the partition counts as down, from before the move came. */
const SHED = unavailable('Too many moves are waiting.', 2);
const CROWDED = refuse('rate_limited', 'This address has too many commands waiting.', {
  retryAfterSeconds: 1,
});

type Done = (answer: Answer<CommandResult>) => void;

interface Waiting {
  readonly request: CommandRequest;
  readonly route: Route;
  readonly done: Done;
  readonly since: number;
  readonly share?: Share;
  sentAt: number;
  /** Its owner has it in the journal already, so its player loses nothing by waiting. */
  isRepeat: boolean;
}

export interface EventSink {
  event(event: DeliveredEvent): void;
  /** A watched game has reached this `seq`. */
  head(gameId: string, seq: number): void;
  /** The partition's owner does not know what this gateway watches. */
  watchesLost(partition: number): void;
}

/** This gateway's line to the owner of each partition: commands and heartbeats out, deliveries back. */
@Injectable()
export class OwnerLink implements OnApplicationShutdown {
  readonly id = randomText(8);
  sink?: EventSink;
  /** Asked at each tick, which is what gathers many arrivals into one report. */
  reporter?: (partition: number, withHeartbeat: boolean) => AttendanceReport | undefined;
  private readonly logger = new Logger('OwnerLink');
  private readonly routes: Route[] = [];
  /** In order of age. */
  private readonly waiting = new Map<number, Waiting>();
  private readonly ticks = setInterval(() => this.tick(), TICK_MS);
  private readonly stopListening: () => void;
  private readonly limitsAddresses: boolean;
  private tickedAt = performance.now();
  private lastNumber = 0;
  private flushing = false;
  private counting?: Promise<boolean>;
  private countedAt = -Infinity;

  constructor(
    @Inject(LiveStore) private readonly live: LiveStore,
    @Inject(Services) private readonly services: Services,
    @Inject(RefusedMoves) private readonly refusedMoves: RefusedMoves,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.limitsAddresses = settings.CROWNHEAD_RATE_LIMITS === 'on';
    this.stopListening = live.subscribe(gatewayChannel(this.id), (message) => {
      try {
        this.receive(message);
      } catch (error) {
        this.logger.error(`A delivery failed: ${causeOf(error)}`);
      }
    });
  }

  /** For each partition, how long ago it last answered a heartbeat, in ms. */
  silences(): number[] {
    const now = performance.now();
    return this.routes.map(({ pulse }) => now - pulse.answeredAt);
  }

  /** The greatest of the partitions that answer. One that is silent is out, and not overloaded. */
  strainMs(): number {
    const answeredSince = performance.now() - GIVE_UP_MS;
    const answering = this.routes.filter(({ pulse }) => pulse.answeredAt > answeredSince);
    return Math.max(0, ...answering.map(({ backlog }) => backlog.strain.ms));
  }

  stopClocks(): void {
    for (const route of this.routes) route.stopClocks(performance.now());
  }

  /** Numbers the request, and calls `done` exactly once, within 3 s. */
  send(request: CommandRequest, done: Done, address?: string, since = performance.now()): void {
    const partition = partitionOfGame(request.gameId);
    if (partition === undefined) return done(gameNotFound());
    const route = this.routes[partition];
    if (!route) {
      void this.countPartitions().then((counted) => {
        if (this.routes[partition]) this.send(request, done, address, since);
        else if (counted) done(gameNotFound());
        else {
          this.report(request, since, 'unanswered');
          done(unavailable('Games cannot be reached.'));
        }
      });
      return;
    }
    const { backlog } = route;
    const share = this.limitsAddresses && address ? backlog.shareOf(address) : undefined;
    const hasRoom = this.waiting.size < MAX_WAITING_COMMANDS;
    const isScarce = this.waiting.size >= MAX_WAITING_COMMANDS / 2;
    const outcome = hasRoom ? backlog.enter(request.actor, share, isScarce) : 'full';
    if (outcome === 'entered') {
      request.number = ++this.lastNumber;
      const waiting = { request, route, done, since, share, sentAt: since, isRepeat: false };
      this.waiting.set(request.number, waiting);
      this.messageFor(route).requests.push(request);
    } else if (outcome === 'crowded') {
      limitedCounts.moves++;
      this.report(request, since, 'rate_limited', 'rate_limited');
      done(CROWDED);
    } else {
      if (!hasRoom) backlog.strain.fill();
      shedCounts.move++;
      route.stopClocks(since);
      this.report(request, since, 'shed');
      done(SHED);
    }
  }

  watch(gameId: string, wanted: boolean): void {
    const route = this.routes[partitionOfGame(gameId) ?? -1];
    if (route) this.messageFor(route).watches.push([gameId, wanted]);
  }

  onApplicationShutdown(): void {
    clearInterval(this.ticks);
    this.stopListening();
  }

  /** A move is dated by when it reached this gateway, and not by when it was given up. */
  private report(
    { gameId, actor: playerId, command }: CommandRequest,
    since: number,
    kind: RefusalKind,
    code: RefusalCode = 'unavailable',
  ): void {
    if (command.type !== 'PlayMove') return;
    const at = Math.round(Date.now() - (performance.now() - since));
    this.refusedMoves.add({ gameId, playerId, kind, code, ply: command.ply, at });
  }

  private messageFor(route: Route): OwnerMessage {
    if (!this.flushing) setImmediate(this.flush);
    this.flushing = true;
    return (route.outgoing ??= { gatewayId: this.id, requests: [], watches: [] });
  }

  private readonly flush = () => {
    this.flushing = false;
    for (const route of this.routes) {
      if (route.outgoing) this.live.publish(route.channel, route.outgoing);
      route.outgoing = undefined;
    }
  };

  private settle({ request, route, share }: Waiting, answered: boolean): void {
    this.waiting.delete(request.number);
    route.backlog.leave(request.actor, share, answered);
    if (answered && request.number > route.lastAnswered) route.lastAnswered = request.number;
  }

  private receive({ replies, events, heads, heartbeats, repeats = [] }: Delivery): void {
    const now = performance.now();
    let oldest = Infinity;
    for (const reply of replies) {
      const waiting = this.waiting.get(reply.number);
      if (!waiting) continue;
      this.settle(waiting, true);
      const { request, since, done } = waiting;
      if (since < oldest) oldest = since;
      if ('refusal' in reply) {
        // The owner knows only when the last try reached it.
        if (reply.refusal.code === 'game_over' && now - since >= SEND_AGAIN_MS)
          this.report(request, since, 'delayed', 'game_over');
        done({ ok: false, refusal: reply.refusal });
      } else done({ ok: true, value: reply });
    }
    if (oldest <= now) commandSeconds.observe((now - oldest) / 1_000);
    for (const number of repeats) {
      const waiting = this.waiting.get(number);
      if (waiting) waiting.isRepeat = true;
    }
    for (const event of events) this.sink?.event(event);
    for (const [gameId, seq] of heads) this.sink?.head(gameId, seq);
    for (const { partition, number, watchListId } of heartbeats) {
      const route = this.routes[partition];
      if (!route) continue;
      if (number === 0) this.sendAgain(route);
      else route.pulse.answered(number, performance.now());
      if (route.watchListId !== watchListId) this.sink?.watchesLost(partition);
      route.watchListId = watchListId;
    }
  }

  /** A new owner greets each gateway with a heartbeat's reply numbered 0. */
  private sendAgain(route: Route): void {
    for (const waiting of this.waiting.values())
      if (waiting.route === route) this.messageFor(route).requests.push(waiting.request);
  }

  /** Sends again, or gives up, what has waited too long. Returns the routes that are late. */
  private chaseWaiting(now: number): Set<Route> {
    const late = new Set<Route>();
    for (const waiting of this.waiting.values()) {
      const { request, route, since, isRepeat } = waiting;
      if (now - since < BACKLOG.lateMs) break;
      if (!isRepeat) late.add(route);
      if (now - since < SEND_AGAIN_MS) continue;
      const costsTime = !isRepeat && request.command.type === 'PlayMove';
      // Heartbeats that pass a move must not vouch for its path.
      if (costsTime) route.pulse.moveWasShed();
      if (now - since >= GIVE_UP_MS) {
        this.settle(waiting, false);
        if (costsTime) route.stopClocks(since);
        commandsUnanswered.inc();
        this.report(request, since, 'unanswered');
        waiting.done(unavailable('The game did not answer in time.'));
      } else if (now - waiting.sentAt >= SEND_AGAIN_MS && route.mayHaveLost(request.number)) {
        waiting.sentAt = now;
        this.messageFor(route).requests.push(request);
      }
    }
    return late;
  }

  private tick(): void {
    const now = performance.now();
    const elapsedMs = now - this.tickedAt;
    this.tickedAt = now;
    const late = this.chaseWaiting(now);
    commandsWaiting.set(this.waiting.size);
    for (const [partition, route] of this.routes.entries()) {
      route.backlog.sample(late.has(route), elapsedMs);
      const heartbeat = route.nextHeartbeat(now);
      if (heartbeat) this.messageFor(route).heartbeat = heartbeat;
      const attendance = this.reporter?.(partition, heartbeat !== undefined);
      if (attendance) this.messageFor(route).attendance = attendance;
    }
    if (this.routes.length === 0 || now - this.countedAt > RECOUNT_MS) void this.countPartitions();
  }

  /** Learns of partitions that were added. False if the game service did not answer. */
  private countPartitions(): Promise<boolean> {
    return (this.counting ??= this.services.call('countPartitions', {}).then((answer) => {
      this.counting = undefined;
      this.countedAt = performance.now();
      while (answer.ok && this.routes.length < answer.value)
        this.routes.push(new Route(this.routes.length));
      return answer.ok;
    }));
  }
}
