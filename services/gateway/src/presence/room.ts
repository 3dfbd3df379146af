import type { Presence } from '@crownhead/contracts';
import type { JsonListener } from '../dispatch/ports.js';

/** A change in the number of spectators alone is told no more often than this. */
const LEAST_SPACING_MS = 500;
/** The spacing grows with the crowd, so a game costs at most 500 such frames a second. */
const SPACING_PER_LISTENER_MS = 2;

export type Seats = Record<'first' | 'second', { readonly id: string; readonly bot: boolean }>;

/** One subscription to a game. A socket may have several. */
export interface Visit {
  readonly peer: { readonly playerId: string | null };
  /** Absent where presence was not asked for. */
  readonly listener?: JsonListener;
  told?: string;
}

export const withComputers = ({ connected, spectators }: Presence, seats: Seats): Presence => ({
  connected: {
    first: connected.first || seats.first.bot,
    second: connected.second || seats.second.bot,
  },
  spectators,
});

/** One game's watchers on this gateway. */
export class Room {
  readonly visits = new Set<Visit>();
  /** Unknown until the game has been looked up. */
  seats?: Seats;
  private latest?: Presence;
  private announced?: Presence;
  private quietUntil = 0;

  constructor(readonly gameId: string) {}

  /** Undefined while the seats are unknown. */
  attendance(): Presence | undefined {
    if (!this.seats) return undefined;
    const here = { connected: { first: false, second: false }, spectators: 0 };
    for (const { playerId } of new Set(Array.from(this.visits, ({ peer }) => peer))) {
      if (playerId === this.seats.first.id) here.connected.first = true;
      else if (playerId === this.seats.second.id) here.connected.second = true;
      else here.spectators++;
    }
    return here;
  }

  /** Takes the sum over all gateways. */
  hear(sum: Presence): void {
    if (this.seats) this.latest = withComputers(sum, this.seats);
  }

  /**
   * Tells newcomers at once, and everybody when a player comes or goes. False if some must wait for
   * a later call.
   */
  announce(now: number): boolean {
    const { latest, announced } = this;
    if (!latest) return true;
    const toAll =
      now >= this.quietUntil ||
      latest.connected.first !== announced?.connected.first ||
      latest.connected.second !== announced.connected.second;
    const json = JSON.stringify(latest);
    let listeners = 0;
    for (const visit of this.visits) {
      if (!visit.listener) continue;
      listeners++;
      if (visit.told !== json && (toAll || visit.told === undefined))
        visit.listener((visit.told = json));
    }
    if (toAll) {
      this.announced = latest;
      this.quietUntil = now + Math.max(LEAST_SPACING_MS, listeners * SPACING_PER_LISTENER_MS);
    }
    return toAll;
  }
}
