import { Pulse } from '@crownhead/clocks';
import { type Channel, type OwnerMessage, partitionChannel } from '@crownhead/live';
import { Backlog } from '../overload/backlog.js';

/**
 * One heartbeat that is not good earns no credit: the last good one must get 2 s old. This leaves
 * that much after a move's first second, in which heartbeats may still pass it.
 */
const STOP_CLOCKS_MS = 3_500;

/** What a gateway keeps for its line to one partition. Times are `performance.now()`. */
export class Route {
  readonly channel: Channel<OwnerMessage>;
  readonly pulse = new Pulse();
  readonly backlog = new Backlog();
  watchListId?: string;
  outgoing?: OwnerMessage;
  /** The highest number of a command that the owner has answered. */
  lastAnswered = 0;
  private stoppedUntil = 0;

  constructor(partition: number) {
    this.channel = partitionChannel(partition);
  }

  /** A move that came at this time was turned away or given up, which must cost its player nothing. */
  stopClocks(since: number): void {
    this.stoppedUntil = Math.max(this.stoppedUntil, since + STOP_CLOCKS_MS);
    this.pulse.moveWasShed();
  }

  nextHeartbeat(now: number): OwnerMessage['heartbeat'] {
    if (now < this.stoppedUntil) this.pulse.moveWasShed();
    return this.pulse.next(now);
  }

  /** An owner answers in order. To send a long backlog again, while it works on it, would double it. */
  mayHaveLost(number: number): boolean {
    return number < this.lastAnswered || !this.backlog.isLong;
  }
}
