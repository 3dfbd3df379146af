const NODES_BETWEEN_CLOCK_READS = 64;
/** Kept back for what follows the search, and for a pause of the garbage collector. */
const RESERVE_SHARE = 0.02;
/** A deeper search that starts later than this seldom finishes its first move. */
const LAST_START_SHARE = 0.7;

/** Thrown to leave the whole tree at once. The board is left wherever the search had got to. */
export const SPENT = new Error('the search has spent its budget');

/** The time and the positions that one move may take. */
export class Budget {
  nodes = 0;
  private readonly deadline: number;
  private readonly lastStart: number;

  constructor(
    private readonly clock: { now(): number },
    movetimeMs: number,
    private readonly maxNodes: number,
  ) {
    if (!(movetimeMs >= 0)) throw new RangeError(`movetimeMs is 0 or more, not ${movetimeMs}`);
    const start = clock.now();
    this.deadline = start + movetimeMs * (1 - RESERVE_SHARE);
    this.lastStart = start + movetimeMs * LAST_START_SHARE;
  }

  spendNode(): void {
    if (++this.nodes % NODES_BETWEEN_CLOCK_READS !== 0) return;
    if (this.nodes >= this.maxNodes || this.clock.now() >= this.deadline) throw SPENT;
  }

  allowsDeeper(): boolean {
    return this.clock.now() < this.lastStart;
  }
}
