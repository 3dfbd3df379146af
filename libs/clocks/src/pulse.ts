import { HEARTBEAT_ANSWER_MS, HEARTBEAT_INTERVAL_MS } from './uptime.js';

/** One gateway's heartbeats to one partition. Times are this process's own, in ms. */
export class Pulse {
  answeredAt = -Infinity;
  private number = 0;
  private sentAt = -Infinity;
  private answeredInTime = false;
  private shed = false;

  /** The heartbeat to send now, if one is due. Each waits for the verdict on the one before. */
  next(now: number): { number: number; good: boolean } | undefined {
    if (now - this.sentAt < (this.answeredInTime ? HEARTBEAT_INTERVAL_MS : HEARTBEAT_ANSWER_MS))
      return undefined;
    const good = this.answeredInTime && !this.shed;
    this.sentAt = now;
    this.answeredInTime = this.shed = false;
    return { number: ++this.number, good };
  }

  answered(number: number, now: number): void {
    this.answeredAt = now;
    if (number === this.number && now - this.sentAt <= HEARTBEAT_ANSWER_MS)
      this.answeredInTime = true;
  }

  /** A move was turned away for overload, which must cost its player no time. */
  moveWasShed(): void {
    this.shed = true;
  }
}
