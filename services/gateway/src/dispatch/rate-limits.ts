import { type Budget, BUDGETS, refuse, type Refused } from '@crownhead/contracts';
import { SETTINGS, type Settings } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import type { Caller } from './ports.js';

/** Counts requests in fixed windows, within this gateway. A move pays one map update, and no promise. */
@Injectable()
export class RateLimits {
  private readonly windows = new Map<Budget, { endsAt: number; counts: Map<string, number> }>();
  private readonly enforced: boolean;

  constructor(@Inject(SETTINGS) settings: Pick<Settings, 'CROWNHEAD_RATE_LIMITS'>) {
    this.enforced = settings.CROWNHEAD_RATE_LIMITS === 'on';
  }

  spend(
    budget: Budget,
    { playerId, address }: Caller,
    now = performance.now(),
  ): Refused | undefined {
    if (!this.enforced) return undefined;
    const { requests, windowSeconds } = BUDGETS[budget];
    let window = this.windows.get(budget);
    if (!window || now >= window.endsAt)
      this.windows.set(
        budget,
        (window = { endsAt: now + windowSeconds * 1_000, counts: new Map() }),
      );

    // Every new guest has a new id, so making guests is counted by address even with a token.
    const spender = budget === 'sessions' ? address : (playerId ?? address);
    const count = (window.counts.get(spender) ?? 0) + 1;
    window.counts.set(spender, count);
    if (count <= requests) return undefined;
    return refuse('rate_limited', `The limit on ${budget} is ${requests} in ${windowSeconds} s.`, {
      retryAfterSeconds: Math.ceil((window.endsAt - now) / 1_000),
    });
  }
}
