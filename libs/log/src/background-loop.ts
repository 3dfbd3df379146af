import type { Logger } from '@nestjs/common';

interface Pace {
  /** The least time from the start of one run to the start of the next. */
  readonly spacingMs?: number;
  /** Run after this long even if nobody asks. */
  readonly pollMs?: number;
}

const RETRY_MS = 200;

export function causeOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0)
    return error.errors.map(causeOf).join('; ');
  if (error instanceof Error) return error.message || String(error.cause ?? error.name);
  return JSON.stringify(error);
}

/**
 * Runs a task when it is woken, one run at a time, so whatever arrives during a run is the next
 * batch. A run that fails is tried again, and a spell of failures is logged once.
 */
export class BackgroundLoop {
  private running?: Promise<void>;
  private wanted = false;
  private scheduled = false;
  private stopped = false;
  private notBefore = 0;
  private lastFailure?: string;
  private timer?: NodeJS.Timeout;
  private readonly poll?: NodeJS.Timeout;

  constructor(
    private readonly logger: Logger,
    private readonly task: () => Promise<void>,
    private readonly pace: Pace = {},
  ) {
    if (pace.pollMs) this.poll = setInterval(() => this.wake(), pace.pollMs);
  }

  wake(): void {
    this.wanted = true;
    if (this.scheduled || this.running || this.stopped) return;
    this.scheduled = true;
    const waitMs = this.notBefore - performance.now();
    if (waitMs > 0) this.timer = setTimeout(this.start, waitMs);
    else setImmediate(this.start);
  }

  /** Waits for the run in progress. No other follows. */
  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    clearInterval(this.poll);
    await this.running;
  }

  private readonly start = () => {
    this.scheduled = this.wanted = false;
    if (this.stopped) return;
    this.notBefore = performance.now() + (this.pace.spacingMs ?? 0);
    this.running = Promise.resolve().then(this.run);
  };

  private readonly run = async () => {
    try {
      await this.task();
      this.lastFailure = undefined;
    } catch (error) {
      const cause = causeOf(error);
      if (cause !== this.lastFailure && !this.stopped) this.logger.warn(`Retrying after: ${cause}`);
      this.lastFailure = cause;
      this.notBefore = performance.now() + RETRY_MS;
      this.wanted = true;
    }
    this.running = undefined;
    if (this.wanted) this.wake();
  };
}
