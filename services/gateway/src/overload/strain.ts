/** The strain, in ms, from which each kind of work is turned away. */
export const SHED_FROM = { first: 1_500, second: 2_000, moves: 2_500 } as const;

const MOST_MS = 3_500;
/** A process that was frozen has one sample to show for it, however long that lasted. */
const MOST_PER_SAMPLE_MS = 500;

/**
 * For how long a sign of overload has held, less the time for which it has not. A hiccup comes to
 * little, and a load that shedding relieves settles where just enough is shed.
 */
export class Strain {
  ms = 0;

  sample(strained: boolean, elapsedMs: number): void {
    const change = strained ? Math.min(elapsedMs, MOST_PER_SAMPLE_MS) : -elapsedMs;
    this.ms = Math.min(MOST_MS, Math.max(0, this.ms + change));
  }

  /** For a hard bound, which leaves no time to watch. */
  fill(): void {
    this.ms = MOST_MS;
  }
}
