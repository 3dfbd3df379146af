import { countSquares, downLo, lowestBit, upHi } from '@crownhead/rules';
import type { Outlook, Terrain } from './terrain.js';

const SAFE_STEP = 3;
const SUPPORT = 2;
/** How many half-columns the men may lean to one wing, in all, before it costs. */
const FREE_LEAN = 4;
const MAX_RUNAWAY_STEPS = 4;

/** The squares whose neighbour, one `step` on, is in a set. */
const behindLo = (lo: number, hi: number, step: number) =>
  step > 0 ? downLo(lo, hi, step) : lo << -step;
const behindHi = (lo: number, hi: number, step: number) =>
  step > 0 ? hi >>> step : upHi(lo, hi, -step);

/** One side's pieces, and how well they stand. It is refilled for each position. */
export class Army {
  lo = 0;
  hi = 0;
  kingsLo = 0;
  kingsHi = 0;
  pieces = 0;
  kings = 0;

  constructor(
    private readonly terrain: Terrain,
    private readonly outlook: Outlook,
  ) {}

  muster(lo: number, hi: number, allKingsLo: number, allKingsHi: number): void {
    this.lo = lo;
    this.hi = hi;
    this.kingsLo = lo & allKingsLo;
    this.kingsHi = hi & allKingsHi;
    this.pieces = countSquares(lo, hi);
    this.kings = (this.kingsLo | this.kingsHi) === 0 ? 0 : countSquares(this.kingsLo, this.kingsHi);
  }

  /**
   * The men's squares, their balance, and the one that nothing can stop from crowning, which earns
   * most of `crownWorth`. `lateness` goes from 0 to 1 as the board empties.
   */
  placeMen(enemy: Army, lateness: number, crownWorth: number): number {
    const { early, late, wing, stepsToCrown, aheadLo, aheadHi } = this.outlook;
    let earlyWorth = 0;
    let lateWorth = 0;
    let lean = 0;
    let runawaySteps = MAX_RUNAWAY_STEPS + 1;
    for (let base = 0; base < 64; base += 32) {
      let men = base === 0 ? this.lo ^ this.kingsLo : this.hi ^ this.kingsHi;
      for (; men !== 0; men &= men - 1) {
        const square = base + lowestBit(men);
        earlyWorth += early[square]!;
        lateWorth += late[square]!;
        lean += wing[square]!;
        const steps = stepsToCrown[square]!;
        if (steps >= runawaySteps) continue;
        if (((aheadLo[square]! & enemy.lo) | (aheadHi[square]! & enemy.hi)) === 0)
          runawaySteps = steps;
      }
    }
    const runaway = runawaySteps > MAX_RUNAWAY_STEPS ? 0 : (crownWorth * (7 - runawaySteps)) / 10;
    const imbalance = Math.max(Math.abs(lean) - FREE_LEAN, 0);
    return (earlyWorth - imbalance) * (1 - lateness) + lateWorth * lateness + runaway;
  }

  /** Men that have a friend behind them, and steps that would not put a man where it is taken. */
  shape(enemy: Army, emptyLo: number, emptyHi: number): number {
    const { oneWay, otherWay } = this.outlook;
    return (
      this.shapeAlong(oneWay, otherWay, enemy, emptyLo, emptyHi) +
      this.shapeAlong(otherWay, oneWay, enemy, emptyLo, emptyHi)
    );
  }

  /** The kings' squares, less `chase` for each step between a king and its nearest prey. */
  placeKings(enemy: Army, chase: number): number {
    let worth = 0;
    for (let base = 0; base < 64; base += 32)
      for (let kings = base === 0 ? this.kingsLo : this.kingsHi; kings !== 0; kings &= kings - 1) {
        const square = base + lowestBit(kings);
        worth += this.terrain.king[square]!;
        if (chase > 0) worth -= chase * enemy.distanceFrom(square);
      }
    return worth;
  }

  /** Two steps is as near as a hunter can safely come. */
  private distanceFrom(square: number): number {
    let least = 64;
    for (let base = 0; base < 64; base += 32)
      for (let word = base === 0 ? this.lo : this.hi; word !== 0; word &= word - 1)
        least = Math.min(least, this.terrain.distance(square, base + lowestBit(word)));
    return Math.max(least - 2, 0);
  }

  private shapeAlong(step: number, across: number, enemy: Army, emptyLo: number, emptyHi: number) {
    const { lo, hi } = this;
    const menLo = lo ^ this.kingsLo;
    const menHi = hi ^ this.kingsHi;
    const takenLo =
      behindLo(enemy.lo, enemy.hi, 2 * step) |
      (behindLo(enemy.lo, enemy.hi, step + across) & behindLo(emptyLo, emptyHi, step - across));
    const takenHi =
      behindHi(enemy.lo, enemy.hi, 2 * step) |
      (behindHi(enemy.lo, enemy.hi, step + across) & behindHi(emptyLo, emptyHi, step - across));
    const safeSteps = countSquares(
      menLo & behindLo(emptyLo, emptyHi, step) & ~takenLo,
      menHi & behindHi(emptyLo, emptyHi, step) & ~takenHi,
    );
    const supported = countSquares(
      menLo & behindLo(lo, hi, -step),
      menHi & behindHi(lo, hi, -step),
    );
    return SAFE_STEP * safeSteps + SUPPORT * supported;
  }
}
