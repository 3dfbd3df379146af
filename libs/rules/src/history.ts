import type { DrawCounter, Outcome } from './variant.js';

const PLY_LIMIT = 400;

interface Comparable<Placement> {
  equals(other: Placement): boolean;
}

/**
 * A placement of pieces, linked to the earlier ones that could still come back. A move that cannot
 * be undone drops the chain, so it is never longer than the limit on quiet plies.
 */
export class History<Placement extends Comparable<Placement>> {
  constructor(
    readonly placement: Placement,
    readonly ply = 0,
    private readonly quietPlies = 0,
    private readonly earlier: History<Placement> | null = null,
  ) {}

  after(placement: Placement, quiet: boolean): History<Placement> {
    return quiet
      ? new History(placement, this.ply + 1, this.quietPlies + 1, this)
      : new History(placement, this.ply + 1);
  }

  draw(quietLimit: number, endingLeft = Infinity): Outcome | null {
    const second = this.lastOccurrence();
    const first = second?.lastOccurrence();
    if (first && second)
      return {
        winner: null,
        reason: 'repetition',
        repeatedPlies: [first.ply, second.ply, this.ply],
      };
    const { rule, pliesLeft } = this.drawCounter(quietLimit, endingLeft);
    return pliesLeft === 0 ? { winner: null, reason: rule } : null;
  }

  /** Of limits that fall together, the most particular is named. */
  drawCounter(quietLimit: number, endingLeft = Infinity): DrawCounter {
    const quietLeft = quietLimit - this.quietPlies;
    const totalLeft = PLY_LIMIT - this.ply;
    if (endingLeft <= Math.min(quietLeft, totalLeft))
      return { rule: 'ending_limit', pliesLeft: endingLeft };
    return quietLeft <= totalLeft
      ? { rule: 'quiet_plies', pliesLeft: quietLeft }
      : { rule: 'ply_limit', pliesLeft: totalLeft };
  }

  /** Goes back two plies at a time, so that the same side is to move. */
  private lastOccurrence(): History<Placement> | undefined {
    for (let past = this.earlier?.earlier; past; past = past.earlier?.earlier)
      if (past.placement.equals(this.placement)) return past;
    return undefined;
  }
}
