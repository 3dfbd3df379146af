import { randomBytes } from 'node:crypto';

export const MEASURE_EVERY_MS = 5_000;
const SAMPLES_KEPT = 3;

/**
 * One socket's round trip, measured with ping frames. A pong counts only if it repeats the random
 * payload of the last ping, so it cannot be sent before that ping has arrived.
 */
export class RoundTrip {
  /** The least of the last few samples: a stall at either end only ever lengthens one. */
  private leastMs?: number;
  private samples: number[] = [];
  private awaited?: Buffer;
  private pingedAt?: number;
  private usedSincePing = false;

  constructor(private readonly sendPing: (payload: Buffer) => void) {}

  /** In whole ms, for a game command. Only a socket that sends those is measured again. */
  use(): number | undefined {
    this.usedSincePing = true;
    return this.leastMs;
  }

  isDue(now: number): boolean {
    const { pingedAt } = this;
    return pingedAt === undefined || (this.usedSincePing && now - pingedAt >= MEASURE_EVERY_MS);
  }

  measureIfDue(now: number): void {
    if (!this.isDue(now)) return;
    this.usedSincePing = false;
    this.pingedAt = now;
    this.sendPing((this.awaited = randomBytes(8)));
  }

  hearPong(payload: Buffer, now: number): void {
    if (this.pingedAt === undefined || !this.awaited?.equals(payload)) return;
    this.awaited = undefined;
    this.samples = [...this.samples, Math.floor(now - this.pingedAt)].slice(-SAMPLES_KEPT);
    this.leastMs = Math.min(...this.samples);
  }
}
