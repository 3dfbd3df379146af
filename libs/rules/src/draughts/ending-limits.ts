import { countSquares } from './bits.js';
import type { Ending } from './endings.js';
import type { Grid } from './grid.js';
import type { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';

const COUNTER_BITS = 30;

/** An ending's bits in a counter: 0 while its count is not running, else 1 + the plies left. */
interface Field {
  readonly ending: Ending;
  readonly shift: number;
  readonly mask: number;
  readonly full: number;
}

const countPieces = ({ ownLo, ownHi, enemyLo, enemyHi }: Placement) =>
  countSquares(ownLo | enemyLo, ownHi | enemyHi);

const isCaptureOrCrowning = (before: Placement, after: Placement) =>
  countPieces(before) !== countPieces(after) ||
  countSquares(before.kingsLo, before.kingsHi) !== countSquares(after.kingsLo, after.kingsHi);

/**
 * Counts down a variant's endings. Several counts can run at once, and all are packed into one
 * small integer, the counter, which is 0 when none runs. Nothing is allocated, so that a search can
 * keep a counter for each ply.
 */
export class EndingLimits {
  private readonly grid: Grid;
  private readonly fields: Field[] = [];
  private readonly material = {
    weakerPieces: 0,
    strongerPieces: 0,
    strongerKings: 0,
    weakerIsOnLongDiagonal: false,
    strongerIsOnLongDiagonal: false,
  };

  constructor({ id, grid, endings }: DraughtsRules) {
    this.grid = grid;
    let shift = 0;
    for (const ending of endings) {
      const full = 2 * ending.moves + 1;
      const bits = 32 - Math.clz32(full);
      this.fields.push({ ending, shift, mask: (1 << bits) - 1, full });
      shift += bits;
    }
    if (shift > COUNTER_BITS) throw new Error(`${id} has more endings than a counter can hold`);
  }

  /** The counter of a placement that has no history. */
  start(placement: Placement): number {
    return this.after(0, placement, placement);
  }

  /** The counter after a move. A count that has run out stays so while its ending holds. */
  after(counter: number, before: Placement, placement: Placement): number {
    const { fields, material } = this;
    if (fields.length === 0 || !this.weigh(placement)) return 0;
    let next = 0;
    for (let place = 0; place < fields.length; place++) {
      const { ending, shift, mask, full } = fields[place]!;
      if (!ending.holds(material)) continue;
      const count = (counter >> shift) & mask;
      if (count === 0 && ending.begins?.(material) === false) continue;
      const isFresh =
        count === 0 ||
        (ending.restartsOnCaptureOrCrowning === true && isCaptureOrCrowning(before, placement));
      next |= (isFresh ? full : Math.max(count - 1, 1)) << shift;
    }
    return next;
  }

  /** Before the nearest limit: 0 is a draw, and Infinity means that no count is running. */
  pliesLeft(counter: number): number {
    let least = Infinity;
    for (let place = 0; counter !== 0 && place < this.fields.length; place++) {
      const { shift, mask } = this.fields[place]!;
      const count = (counter >> shift) & mask;
      if (count !== 0) least = Math.min(least, count - 1);
    }
    return least;
  }

  /** Fills in `material`, unless a side has no king, when no ending holds. */
  private weigh({ ownLo, ownHi, enemyLo, enemyHi, kingsLo, kingsHi }: Placement): boolean {
    if (((ownLo & kingsLo) | (ownHi & kingsHi)) === 0) return false;
    if (((enemyLo & kingsLo) | (enemyHi & kingsHi)) === 0) return false;
    const ownIsWeaker = countSquares(ownLo, ownHi) < countSquares(enemyLo, enemyHi);
    const weakerLo = ownIsWeaker ? ownLo : enemyLo;
    const weakerHi = ownIsWeaker ? ownHi : enemyHi;
    const strongerLo = ownIsWeaker ? enemyLo : ownLo;
    const strongerHi = ownIsWeaker ? enemyHi : ownHi;
    const { material } = this;
    material.weakerPieces = countSquares(weakerLo, weakerHi);
    material.strongerPieces = countSquares(strongerLo, strongerHi);
    material.strongerKings = countSquares(strongerLo & kingsLo, strongerHi & kingsHi);
    material.weakerIsOnLongDiagonal = this.meetsLongDiagonal(weakerLo, weakerHi);
    material.strongerIsOnLongDiagonal = this.meetsLongDiagonal(strongerLo, strongerHi);
    return true;
  }

  private meetsLongDiagonal(lo: number, hi: number): boolean {
    return ((lo & this.grid.longDiagonalLo) | (hi & this.grid.longDiagonalHi)) !== 0;
  }
}
