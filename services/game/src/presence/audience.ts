import type { Presence } from '@crownhead/contracts';
import { type AttendanceReport, isNobody, NOBODY, type PresenceUpdate } from '@crownhead/live';
import type { Side } from '@crownhead/rules';

/** A gateway that has been cut off for this long has closed its sockets, if it still runs. */
export const GONE_AFTER_MS = 5_000;
/** How long a new owner waits for the gateways that the last one knew. */
export const SETTLE_MS = 3_000;

const SIDES: readonly Side[] = ['first', 'second'];

/** A seated player's first socket came to a game, or their last one left it. */
export interface SeatChange {
  readonly gameId: string;
  readonly side: Side;
  readonly connected: boolean;
}

interface Gateway {
  readonly games: Map<string, Presence>;
  seenAt: number;
  lastReport: number;
  lastUpdate: number;
  /** No report has been missed since a whole one. */
  complete: boolean;
}

export interface Outcome {
  /** By gateway. They are numbered, so each must be sent. */
  readonly updates: [gatewayId: string, update: PresenceUpdate][];
  /** A new owner knows of nobody, so it begins by finding everybody connected. */
  readonly seatChanges: SeatChange[];
}

/** Who watches one partition's games: the sum of what the gateways report. */
export class Audience {
  private readonly gateways = new Map<string, Gateway>();
  private readonly sums = new Map<string, Presence>();
  /** Games whose sum is out of date. */
  private readonly touched = new Set<string>();
  private readonly awaited: Set<string>;
  private firstReportAt?: number;

  constructor(
    private readonly partition: number,
    /** Until these have reported, a sum would show their players as gone. */
    knownGateways: readonly string[],
  ) {
    this.awaited = new Set(knownGateways);
  }

  /** Undefined while a new owner waits for the gateways. */
  presenceOf(gameId: string): Presence | undefined {
    return this.awaited.size > 0 ? undefined : (this.sums.get(gameId) ?? NOBODY);
  }

  take(gatewayId: string, report: AttendanceReport, now: number): Outcome {
    this.note(gatewayId, report, now);
    for (const [id, { seenAt, games }] of this.gateways) {
      if (now - seenAt <= GONE_AFTER_MS) continue;
      for (const gameId of games.keys()) this.touched.add(gameId);
      this.gateways.delete(id);
    }
    if (report.whole) this.awaited.delete(gatewayId);
    if (now - (this.firstReportAt ??= now) >= SETTLE_MS) this.awaited.clear();

    const gameIds = this.awaited.size > 0 ? [] : [...this.touched];
    const seatChanges = gameIds.flatMap((gameId) => this.addUp(gameId));
    const updates: Outcome['updates'] = [];
    for (const [id, gateway] of this.gateways) {
      const games = gameIds
        .filter((gameId) => gateway.games.has(gameId))
        .map((gameId): [string, Presence] => [gameId, this.sums.get(gameId) ?? NOBODY]);
      if (games.length === 0 && id !== gatewayId) continue;
      const [number, wantsWhole] = [++gateway.lastUpdate, !gateway.complete];
      updates.push([id, { partition: this.partition, number, wantsWhole, games }]);
    }
    return { updates, seatChanges };
  }

  private note(gatewayId: string, { number, whole, games }: AttendanceReport, now: number): void {
    let gateway = this.gateways.get(gatewayId);
    if (!gateway) {
      gateway = { games: new Map(), seenAt: now, lastReport: 0, lastUpdate: 0, complete: false };
      this.gateways.set(gatewayId, gateway);
    }
    gateway.complete = whole || (gateway.complete && number === gateway.lastReport + 1);
    gateway.lastReport = number;
    gateway.seenAt = now;
    if (whole) {
      for (const gameId of gateway.games.keys()) this.touched.add(gameId);
      gateway.games.clear();
    }
    for (const [gameId, presence] of games) {
      this.touched.add(gameId);
      if (isNobody(presence)) gateway.games.delete(gameId);
      else gateway.games.set(gameId, presence);
    }
  }

  private addUp(gameId: string): SeatChange[] {
    const before = this.sums.get(gameId) ?? NOBODY;
    const sum = { connected: { first: false, second: false }, spectators: 0 };
    for (const { games } of this.gateways.values()) {
      const { connected, spectators } = games.get(gameId) ?? NOBODY;
      for (const side of SIDES) sum.connected[side] ||= connected[side];
      sum.spectators += spectators;
    }
    this.touched.delete(gameId);
    if (isNobody(sum)) this.sums.delete(gameId);
    else this.sums.set(gameId, sum);
    return SIDES.filter((side) => sum.connected[side] !== before.connected[side]).map((side) => ({
      gameId,
      side,
      connected: sum.connected[side],
    }));
  }
}
