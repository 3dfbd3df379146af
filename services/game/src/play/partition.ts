import { advance, isDown, type Uptime, withHeartbeat } from '@crownhead/clocks';
import { type GameEvent, SYSTEM_ACTOR } from '@crownhead/contracts';
import { type Context, type Decision, type GameState, replay } from '@crownhead/referee';
import { randomText } from '@crownhead/service';
import { Audience } from '../presence/audience.js';

export interface HeldGame {
  state: GameState;
  /** Of the players' and admins' commands that were accepted. */
  readonly commandIds: Set<string>;
  usedAt: number;
}

export interface WatchList {
  readonly id: string;
  readonly gameIds: Set<string>;
}

const SWEEP_EVERY_MS = 10_000;
const KEEP_IDLE_MS = 600_000;
/** In a partition that holds more games than this, none is kept idle for longer than an ended one. */
export const CROWDED_GAMES = 25_000;

/** What the owner of a partition keeps in memory. All of it can be had again from Postgres and gateways. */
export class Partition {
  readonly games = new Map<string, HeldGame>();
  /** By gateway. */
  readonly watchLists = new Map<string, WatchList>();
  readonly audience: Audience;
  /** Set when an outage ends, until the running games are listed in `awaitingCredit`. */
  justRecovered = false;
  awaitingCredit: string[] = [];
  private sweptAt = 0;
  private reportedDowntimeMs: number;

  constructor(
    readonly number: number,
    public uptime: Uptime,
    readonly stopListening: () => void,
  ) {
    this.reportedDowntimeMs = uptime.downtimeMs;
    this.audience = new Audience(
      number,
      uptime.gateways.map(({ id }) => id),
    );
  }

  advanceTo(clockMs: number): void {
    const wasDown = isDown(this.uptime);
    this.uptime = advance(this.uptime, clockMs);
    if (wasDown && !isDown(this.uptime)) this.justRecovered = true;
  }

  /** The downtime since the last call, in ms. */
  takeDowntime(): number {
    const growth = this.uptime.downtimeMs - this.reportedDowntimeMs;
    this.reportedDowntimeMs = this.uptime.downtimeMs;
    return growth;
  }

  contextFor(actor: string, commandId: string, roundTripMs?: number): Context {
    const { now, downtimeMs } = this.uptime;
    return { actor, commandId, now, downtimeMs, roundTripMs };
  }

  heartbeat(gatewayId: string, good: boolean): void {
    this.uptime = withHeartbeat(this.uptime, gatewayId, good);
    for (const id of this.watchLists.keys())
      if (!this.uptime.gateways.some((gateway) => gateway.id === id)) this.watchLists.delete(id);
  }

  watchListOf(gatewayId: string): WatchList {
    let list = this.watchLists.get(gatewayId);
    if (!list) this.watchLists.set(gatewayId, (list = { id: randomText(8), gameIds: new Set() }));
    return list;
  }

  load(events: readonly GameEvent[]): void {
    const game = this.hold(replay(events));
    for (const event of events) remember(game, event);
  }

  apply({ state, events }: Decision): void {
    const game = this.hold(state);
    for (const { event } of events) remember(game, event);
  }

  /** Lets go of games that have ended or lie idle. Call it only when all is committed. */
  sweep(): void {
    const { now } = this.uptime;
    if (now - this.sweptAt < SWEEP_EVERY_MS) return;
    this.sweptAt = now;
    const keepIdleMs = this.games.size > CROWDED_GAMES ? SWEEP_EVERY_MS : KEEP_IDLE_MS;
    for (const [id, { state, usedAt }] of this.games) {
      if (now - usedAt <= (state.ending ? SWEEP_EVERY_MS : keepIdleMs)) continue;
      this.games.delete(id);
      // The end of a watch may have been lost. A gateway that still watches finds a void by its checks.
      if (state.ending) for (const { gameIds } of this.watchLists.values()) gameIds.delete(id);
    }
  }

  private hold(state: GameState): HeldGame {
    let game = this.games.get(state.id);
    if (!game) this.games.set(state.id, (game = { state, commandIds: new Set(), usedAt: 0 }));
    game.state = state;
    game.usedAt = this.uptime.now;
    return game;
  }
}

function remember({ commandIds }: HeldGame, { actor, commandId }: GameEvent): void {
  if (actor !== SYSTEM_ACTOR) commandIds.add(commandId);
}
