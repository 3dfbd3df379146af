import {
  type Download,
  type Operation,
  operations,
  type Owner,
  type Refused,
  type Tier,
  tierOf,
  TIERS,
  unavailable,
} from '@crownhead/contracts';
import { Services } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { Caller, Request } from '../dispatch/ports.js';
import { RateLimits } from '../dispatch/rate-limits.js';
import { OwnerLink } from '../games/owner-link.js';
import { shedCounts, tiersShed } from './metrics.js';
import { Signs } from './signs.js';

const SAMPLE_MS = 100;
/** The players of an address share its budgets for this long after anything was shed. */
const SHARING_MS = 60_000;
const OWNERS = [...new Set(Object.values(operations).map(({ owner }) => owner))];

/** What is shed first is let in last, so it is told to stay away for longest. */
const REFUSALS: Record<Tier, Refused> = {
  first: unavailable('The server is overloaded.', 5),
  second: unavailable('The server is overloaded.', 3),
  last: unavailable('The server is overloaded.', 1),
};

/**
 * Turns work away early while the platform is overloaded, the least urgent first. Game commands
 * are shed by their partition's backlog instead, once they have passed their player's own limit.
 */
@Injectable()
export class Shedding implements OnModuleDestroy {
  private readonly logger = new Logger('Shedding');
  private readonly signs = new Signs();
  private readonly timer = setInterval(() => this.sample(), SAMPLE_MS);
  private sampledAt = performance.now();
  private sharing = false;
  private shedAt = -Infinity;

  constructor(
    @Inject(OwnerLink) private readonly link: OwnerLink,
    @Inject(Services) private readonly services: Services,
    @Inject(RateLimits) private readonly limits: RateLimits,
  ) {}

  refusalFor({ operation, caller }: Request): Refused | undefined {
    return this.sharing ? this.refusalOf(operations[operation], caller) : undefined;
  }

  refusalOf(operation: Operation | Download, caller: Caller): Refused | undefined {
    if (!this.sharing || 'command' in operation) return undefined;
    return (
      this.shed(tierOf(operation), operation.owner) ??
      this.limits.spendShared(operation.budget, caller)
    );
  }

  socketRefusal(): Refused | undefined {
    return this.shed('last');
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  private shed(tier: Tier, owner?: Owner): Refused | undefined {
    if (!this.signs.sheds(tier, owner)) return undefined;
    shedCounts[tier]++;
    return REFUSALS[tier];
  }

  private sample(): void {
    const now = performance.now();
    const elapsedMs = now - this.sampledAt;
    this.sampledAt = now;
    this.signs.take({
      elapsedMs,
      lateMs: elapsedMs - SAMPLE_MS,
      backlogStrainMs: this.link.strainMs(),
      callsWaiting: OWNERS.map((owner) => [owner, this.services.waitingFor(owner)]),
    });
    const tiers = TIERS.filter((tier) => OWNERS.some((owner) => this.signs.sheds(tier, owner)));
    tiersShed.set(tiers.length);
    // A player who cannot get back in cannot move.
    if (tiers.includes('last')) this.link.stopClocks();
    if (tiers.length > 0) {
      if (!this.sharing) this.logger.warn('Overloaded: the least urgent requests are refused');
      this.shedAt = now;
    }
    this.sharing = now - this.shedAt < SHARING_MS;
  }
}
