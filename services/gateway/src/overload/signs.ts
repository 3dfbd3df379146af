import type { Owner, Tier } from '@crownhead/contracts';
import { SHED_FROM, Strain } from './strain.js';

export const SIGNS = {
  loopLateMs: 250,
  /** Heartbeats are late too by then. */
  loopStuckMs: 1_000,
  /** The connections that a gateway opens to one copy of a service. */
  callsWaiting: 512,
} as const;

export interface Sample {
  readonly elapsedMs: number;
  /** How long after its time the sample was taken. */
  readonly lateMs: number;
  /** The greatest of the backlogs of partitions that answer. One that is silent is an outage. */
  readonly backlogStrainMs: number;
  readonly callsWaiting: readonly (readonly [Owner, number])[];
}

/** Decides from the signs of overload which tiers of requests are turned away. */
export class Signs {
  private readonly loopLate = new Strain();
  private readonly loopStuck = new Strain();
  private readonly calls = new Map<Owner, Strain>();
  private backlogStrainMs = 0;

  take({ elapsedMs, lateMs, backlogStrainMs, callsWaiting }: Sample): void {
    this.loopLate.sample(lateMs >= SIGNS.loopLateMs, elapsedMs);
    this.loopStuck.sample(lateMs >= SIGNS.loopStuckMs, elapsedMs);
    this.backlogStrainMs = backlogStrainMs;
    for (const [owner, waiting] of callsWaiting) {
      const strain = this.calls.get(owner) ?? new Strain();
      strain.sample(waiting >= SIGNS.callsWaiting, elapsedMs);
      this.calls.set(owner, strain);
    }
  }

  /** A service that is behind with its calls loses only its own requests. */
  sheds(tier: Tier, owner?: Owner): boolean {
    if (tier === 'last') return this.loopStuck.ms >= SHED_FROM.moves;
    const ownerMs = (owner && this.calls.get(owner)?.ms) ?? 0;
    return Math.max(this.loopLate.ms, this.backlogStrainMs, ownerMs) >= SHED_FROM[tier];
  }
}
