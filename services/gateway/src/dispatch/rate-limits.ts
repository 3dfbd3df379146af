import { randomUUID } from 'node:crypto';
import { type Budget, BUDGETS, refuse, type Refused } from '@crownhead/contracts';
import { LiveStore, type Spending, spendingChannel } from '@crownhead/live';
import { SETTINGS, type Settings } from '@crownhead/service';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { limitedCounts } from '../overload/metrics.js';
import { networkOf } from './network-of.js';
import type { Caller } from './ports.js';

/** A gateway tells the others each time that a caller has spent this part of a budget with it. */
const REPORTED_SHARE = 1 / 50;
/** After an overload, the players of one address share this many budgets. */
export const BUDGETS_PER_ADDRESS = 3;
/** A caller who is refused this often within one window takes no notice of `Retry-After`. */
export const HEEDLESS_REFUSALS = 100;
/** Of each budget. With more callers than this, a window starts afresh. */
const MOST_TALLIES = 500_000;

interface Tally {
  here: number;
  elsewhere: number;
  refused: number;
}

/** A socket that has been signed out must not use up the budget of the player that it was. */
const playerOf = ({ playerId, credential }: Caller) => (credential?.lapse ? null : playerId);

/** Every new guest has a new id, so making guests is counted by address even with a token. */
const spenderOf = (budget: Budget, caller: Caller) =>
  (budget === 'sessions' ? null : playerOf(caller)) ?? networkOf(caller.address);

const windowAt = (budget: Budget, now: number) =>
  Math.floor(now / 1_000 / BUDGETS[budget].windowSeconds);

function limited(budget: Budget, now: number, message: string): Refused {
  const { windowSeconds } = BUDGETS[budget];
  limitedCounts[budget]++;
  return refuse('rate_limited', message, {
    retryAfterSeconds: windowSeconds - (Math.floor(now / 1_000) % windowSeconds),
  });
}

/**
 * Counts requests in windows of the time of day, which all gateways share. A move pays one map
 * look-up and no promise, and ordinary play is too slow ever to be reported.
 */
@Injectable()
export class RateLimits implements OnModuleDestroy {
  readonly onModuleDestroy: () => void;
  private readonly gatewayId = randomUUID();
  private readonly windows = new Map<Budget, { number: number; tallies: Map<string, Tally> }>();
  private readonly enforced: boolean;

  constructor(
    @Inject(SETTINGS) settings: Pick<Settings, 'CROWNHEAD_RATE_LIMITS'>,
    @Inject(LiveStore) private readonly live: LiveStore,
  ) {
    this.enforced = settings.CROWNHEAD_RATE_LIMITS === 'on';
    this.onModuleDestroy = live.subscribe(spendingChannel, (spending) => this.hear(spending));
  }

  spend(budget: Budget, caller: Caller): Refused | undefined {
    if (!this.enforced) return undefined;
    return this.take(budget, spenderOf(budget, caller), BUDGETS[budget].requests, '');
  }

  /** Guests are cheap to make, and each has budgets. This counts all of an address's together. */
  spendShared(budget: Budget, caller: Caller): Refused | undefined {
    if (!this.enforced || budget === 'sessions' || playerOf(caller) === null) return undefined;
    const requests = BUDGETS_PER_ADDRESS * BUDGETS[budget].requests;
    const spender = `players at ${networkOf(caller.address)}`;
    return this.take(budget, spender, requests, ' for an address, after an overload');
  }

  /** For work that comes before it is known which budget pays. */
  refusalIfHeedless(caller: Caller): Refused | undefined {
    const now = Date.now();
    for (const [budget, { number, tallies }] of this.windows) {
      const refused = tallies.get(spenderOf(budget, caller))?.refused ?? 0;
      if (refused >= HEEDLESS_REFUSALS && number === windowAt(budget, now))
        return limited(budget, now, `Too many requests were sent past the limit on ${budget}.`);
    }
    return undefined;
  }

  private take(
    budget: Budget,
    spender: string,
    requests: number,
    scope: string,
  ): Refused | undefined {
    const now = Date.now();
    const tally = this.tallyOf(budget, spender, now);
    if (tally.here + tally.elsewhere >= requests) {
      tally.refused++;
      const { windowSeconds } = BUDGETS[budget];
      return limited(
        budget,
        now,
        `The limit on ${budget} is ${requests} in ${windowSeconds} s${scope}.`,
      );
    }

    const step = Math.ceil(requests * REPORTED_SHARE);
    if (++tally.here % step === 0) {
      const { gatewayId } = this;
      this.live.publish(spendingChannel, { gatewayId, budget, spender, requests: step });
    }
    return undefined;
  }

  private hear({ gatewayId, budget, spender, requests }: Spending): void {
    // In an upgrade, a newer gateway may have budgets that this one lacks.
    if (gatewayId === this.gatewayId || !Object.hasOwn(BUDGETS, budget)) return;
    this.tallyOf(budget as Budget, spender, Date.now()).elsewhere += requests;
  }

  private tallyOf(budget: Budget, spender: string, now: number): Tally {
    const number = windowAt(budget, now);
    let window = this.windows.get(budget);
    if (window?.number !== number || window.tallies.size >= MOST_TALLIES)
      this.windows.set(budget, (window = { number, tallies: new Map() }));
    let tally = window.tallies.get(spender);
    if (!tally) window.tallies.set(spender, (tally = { here: 0, elsewhere: 0, refused: 0 }));
    return tally;
  }
}
