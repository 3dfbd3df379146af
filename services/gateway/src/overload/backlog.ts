import { networkOf } from '../dispatch/network-of.js';
import { SHED_FROM, Strain } from './strain.js';

export const BACKLOG = {
  /** Fewer commands than this are no overload, however slowly they are answered. */
  long: 250,
  /** A long backlog is strained once its oldest is this old, and is then cut to this much work. */
  lateMs: 500,
  /** Up to this size nobody's commands are counted. It is also the most that an address weighs. */
  short: 100,
  /** From this many of an address's commands on, each of its players may have only one waiting. */
  crowdedAddress: 1_000,
  perAddress: 2_000,
} as const;

const RATE_WINDOW_MS = 1_000;

/** The waiting commands of one address. */
export interface Share {
  readonly network: string;
  size: number;
  readonly byPlayer: Map<string, number>;
}

/**
 * The commands that wait for one partition's owner, and whether there is room for another. A shed
 * move stops the partition's clocks, so no one address weighs enough to get a move shed.
 */
export class Backlog {
  readonly strain = new Strain();
  private size = 0;
  private readonly shares = new Map<string, Share>();
  /** The commands that addresses have beyond what they may weigh. */
  private weightless = 0;
  private wasFull = false;
  private answeredPerMs = 0;
  private window = { answered: 0, ms: 0 };

  get isLong(): boolean {
    return this.size >= BACKLOG.long;
  }

  /** Undefined while the backlog is short, so that an ordinary move pays for no look-up. */
  shareOf(address: string): Share | undefined {
    if (this.size < BACKLOG.short) return undefined;
    const network = networkOf(address);
    return this.shares.get(network) ?? { network, size: 0, byPlayer: new Map() };
  }

  /**
   * Counts the command in, unless its address has too many waiting or the owner is overloaded.
   * `isScarce`: the gateway's room, which an address could fill through many partitions, runs low.
   */
  enter(playerId: string, share?: Share, isScarce = false): 'entered' | 'crowded' | 'full' {
    const own = share?.byPlayer.get(playerId) ?? 0;
    const most = own > 0 ? BACKLOG.crowdedAddress : BACKLOG.perAddress;
    if (share && share.size >= (isScarce ? BACKLOG.short : most)) return 'crowded';
    if (this.strain.ms >= SHED_FROM.moves) {
      const room = Math.max(BACKLOG.long, this.answeredPerMs * BACKLOG.lateMs);
      if (this.size - this.weightless >= room) {
        this.wasFull = true;
        return 'full';
      }
    }
    this.size++;
    if (share) {
      this.shares.set(share.network, share);
      share.byPlayer.set(playerId, own + 1);
      if (++share.size > BACKLOG.short) this.weightless++;
    }
    return 'entered';
  }

  leave(playerId: string, share: Share | undefined, answered: boolean): void {
    this.size--;
    if (answered) this.window.answered++;
    if (!share) return;
    const own = share.byPlayer.get(playerId) ?? 0;
    if (own > 1) share.byPlayer.set(playerId, own - 1);
    else share.byPlayer.delete(playerId);
    if (share.size-- > BACKLOG.short) this.weightless--;
    if (share.size === 0) this.shares.delete(share.network);
  }

  /** `isLate`: some command has waited for `lateMs`. */
  sample(isLate: boolean, elapsedMs: number): void {
    this.strain.sample(this.wasFull || (isLate && this.isLong), elapsedMs);
    this.wasFull = false;
    if ((this.window.ms += elapsedMs) < RATE_WINDOW_MS) return;
    this.answeredPerMs = this.window.answered / this.window.ms;
    this.window = { answered: 0, ms: 0 };
  }
}
