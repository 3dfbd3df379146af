import { randomUUID } from 'node:crypto';
import { type Budget, BUDGETS, refuse, type Refused } from '@crownhead/contracts';
import { LiveStore, type Spending, spendingChannel } from '@crownhead/live';
import { SETTINGS, type Settings } from '@crownhead/service';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { networkOf } from './network-of.js';
import type { Caller } from './ports.js';

/** A gateway tells the others each time that a caller has spent this part of a budget with it. */
const REPORTED_SHARE = 1 / 50;

interface Tally {
  here: number;
  elsewhere: number;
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

  spend(budget: Budget, { playerId, address, credential }: Caller): Refused | undefined {
    if (!this.enforced) return undefined;
    const { requests, windowSeconds } = BUDGETS[budget];
    // A socket that has been signed out must not use up the budget of the player that it was.
    const isNobody = playerId === null || credential?.lapse !== undefined;
    // Every new guest has a new id, so making guests is counted by address even with a token.
    const spender = budget === 'sessions' || isNobody ? networkOf(address) : playerId;
    const now = Date.now();
    const tally = this.tallyOf(budget, spender, now);
    if (tally.here + tally.elsewhere >= requests)
      return refuse(
        'rate_limited',
        `The limit on ${budget} is ${requests} in ${windowSeconds} s.`,
        { retryAfterSeconds: windowSeconds - (Math.floor(now / 1_000) % windowSeconds) },
      );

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
    const number = Math.floor(now / 1_000 / BUDGETS[budget].windowSeconds);
    let window = this.windows.get(budget);
    if (window?.number !== number)
      this.windows.set(budget, (window = { number, tallies: new Map() }));
    let tally = window.tallies.get(spender);
    if (!tally) window.tallies.set(spender, (tally = { here: 0, elsewhere: 0 }));
    return tally;
  }
}
