const NODES_BETWEEN_CLOCK_READS = 64;
/** Kept back for what follows the search, and for a pause of the garbage collector. */
const RESERVE_SHARE = 0.02;

/** Thrown to leave the whole tree at once. The board is left wherever the search had got to. */
export const SPENT = new Error('the search has spent its budget');

/** The time and the positions that one move may take. */
export class Budget {
  nodes = 0;
  private readonly deadline: number;

  constructor(
    private readonly clock: { now(): number },
    movetimeMs: number,
    private readonly maxNodes: number,
  ) {
    if (!(movetimeMs >= 0)) throw new RangeError(`movetimeMs is 0 or more, not ${movetimeMs}`);
    this.deadline = clock.now() + movetimeMs * (1 - RESERVE_SHARE);
  }

  spendNode(): void {
    if (++this.nodes % NODES_BETWEEN_CLOCK_READS !== 0) return;
    if (this.nodes >= this.maxNodes || this.clock.now() >= this.deadline) throw SPENT;
  }

  /** Gives a test of whether so much of the time that is now left has gone. */
  allot(share: number): () => boolean {
    const start = this.clock.now();
    const end = start + share * (this.deadline - start);
    return () => this.clock.now() >= end;
  }
}
