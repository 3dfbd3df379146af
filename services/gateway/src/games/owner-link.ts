import { Pulse } from '@crownhead/clocks';
import {
  type Answer,
  gameNotFound,
  partitionOfGame,
  type RefusalCode,
  type RefusalKind,
  unavailable,
} from '@crownhead/contracts';
import {
  type AttendanceReport,
  type Channel,
  type CommandRequest,
  type CommandResult,
  type DeliveredEvent,
  type Delivery,
  gatewayChannel,
  LiveStore,
  type OwnerMessage,
  partitionChannel,
} from '@crownhead/live';
import { causeOf } from '@crownhead/log';
import { randomText, Services } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import { RefusedMoves } from './refused-moves.js';

const TICK_MS = 100;
const SEND_AGAIN_MS = 1_000;
/** With one tick of slack, inside the promised 3 s. */
const GIVE_UP_MS = 2_800;
const MAX_WAITING_COMMANDS = 50_000;
const RECOUNT_MS = 5_000;

type Done = (answer: Answer<CommandResult>) => void;

interface Waiting {
  readonly request: CommandRequest;
  readonly route: Route;
  readonly done: Done;
  readonly since: number;
  sentAt: number;
}

interface Route {
  readonly channel: Channel<OwnerMessage>;
  readonly pulse: Pulse;
  watchListId?: string;
  outgoing?: OwnerMessage;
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
  private lastNumber = 0;
  private flushing = false;
  private counting?: Promise<boolean>;
  private countedAt = -Infinity;

  constructor(
    @Inject(LiveStore) private readonly live: LiveStore,
    @Inject(Services) private readonly services: Services,
    @Inject(RefusedMoves) private readonly refusedMoves: RefusedMoves,
  ) {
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

  /** Numbers the request, and calls `done` exactly once, within 3 s. */
  send(request: CommandRequest, done: Done, since = performance.now()): void {
    const partition = partitionOfGame(request.gameId);
    if (partition === undefined) return done(gameNotFound());
    const route = this.routes[partition];
    if (!route) {
      void this.countPartitions().then((counted) => {
        if (this.routes[partition]) this.send(request, done, since);
        else if (counted) done(gameNotFound());
        else {
          this.report(request, since, 'unanswered');
          done(unavailable('Games cannot be reached.'));
        }
      });
    } else if (this.waiting.size >= MAX_WAITING_COMMANDS) {
      route.pulse.moveWasShed();
      this.report(request, since, 'shed');
      done(unavailable('Too many moves are waiting.'));
    } else {
      request.number = ++this.lastNumber;
      this.waiting.set(request.number, { request, route, done, since, sentAt: since });
      this.messageFor(route).requests.push(request);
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

  private receive({ replies, events, heads, heartbeats }: Delivery): void {
    for (const reply of replies) {
      const waiting = this.waiting.get(reply.number);
      this.waiting.delete(reply.number);
      if (!waiting) continue;
      if ('refusal' in reply) {
        const { request, since, sentAt, done } = waiting;
        // The owner knows only when the last try reached it.
        if (reply.refusal.code === 'game_over' && sentAt > since)
          this.report(request, since, 'delayed', 'game_over');
        done({ ok: false, refusal: reply.refusal });
      } else waiting.done({ ok: true, value: reply });
    }
    for (const event of events) this.sink?.event(event);
    for (const [gameId, seq] of heads) this.sink?.head(gameId, seq);
    for (const { partition, number, watchListId } of heartbeats) {
      const route = this.routes[partition];
      if (!route) continue;
      route.pulse.answered(number, performance.now());
      if (route.watchListId !== watchListId) this.sink?.watchesLost(partition);
      route.watchListId = watchListId;
    }
  }

  private tick(): void {
    const now = performance.now();
    for (const [number, waiting] of this.waiting) {
      if (now - waiting.since < SEND_AGAIN_MS) break;
      if (now - waiting.since >= GIVE_UP_MS) {
        this.waiting.delete(number);
        this.report(waiting.request, waiting.since, 'unanswered');
        waiting.done(unavailable('The game did not answer in time.'));
      } else if (now - waiting.sentAt >= SEND_AGAIN_MS) {
        waiting.sentAt = now;
        this.messageFor(waiting.route).requests.push(waiting.request);
      }
    }
    for (const [partition, route] of this.routes.entries()) {
      const heartbeat = route.pulse.next(now);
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
        this.routes.push({ channel: partitionChannel(this.routes.length), pulse: new Pulse() });
      return answer.ok;
    }));
  }
}
