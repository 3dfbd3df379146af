import { closedError, CrownheadError, hasCode } from './error.js';

const FIRST_BACKOFF_MS = 200;
const LONGEST_BACKOFF_MS = 3_000;

/** Doubles with each failure. Half of it is random, so that clients do not return as a crowd. */
export const backoffMs = (failures: number): number =>
  Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** failures) * (0.5 + Math.random() / 2);

/** Runs a client's attempts: their time-outs, the waits between them, and their end on close. */
export class Attempts {
  readonly #cancellations = new Set<() => void>();
  #closed = false;

  constructor(private readonly timeoutMs: number) {}

  /** Repeats an attempt for as long as its failure may pass, and `forMs` allows. */
  async retry<Value>(forMs: number, attempt: () => Promise<Value>): Promise<Value> {
    const latestStart = performance.now() + forMs;
    for (let failures = 0; ; failures++) {
      try {
        return await attempt();
      } catch (error) {
        if (!hasCode(error, 'network_error', 'timeout', 'unavailable', 'rate_limited')) throw error;
        const waitMs =
          error.retryAfterSeconds === undefined
            ? backoffMs(failures)
            : error.retryAfterSeconds * 1_000 + backoffMs(0);
        if (performance.now() + waitMs > latestStart) throw error;
        await this.#wait(waitMs).elapsed;
      }
    }
  }

  /** Fails with `timeout` or `closed` unless the work ends first, and then aborts its signal. */
  async limit<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    const { elapsed, forget } = this.#wait(this.timeoutMs);
    const controller = new AbortController();
    const overdue = elapsed.then(() => {
      throw new CrownheadError('timeout', `No answer came within ${this.timeoutMs} ms.`);
    });
    overdue.catch(() => controller.abort());
    try {
      return await Promise.race([overdue, work(controller.signal)]);
    } finally {
      forget();
    }
  }

  close(): void {
    this.#closed = true;
    for (const cancel of this.#cancellations) cancel();
  }

  #wait(ms: number): { elapsed: Promise<void>; forget: () => void } {
    if (this.#closed) throw closedError();
    let forget!: () => void;
    const elapsed = new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => {
        forget();
        resolve();
      }, ms);
      const cancel = () => {
        forget();
        reject(closedError());
      };
      forget = () => {
        clearTimeout(timer);
        this.#cancellations.delete(cancel);
      };
      this.#cancellations.add(cancel);
    });
    return { elapsed, forget };
  }
}
