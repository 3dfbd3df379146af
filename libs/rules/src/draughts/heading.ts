import { countSquaresOfTwo, hiBit, loBit, lowestBit } from './bits.js';
import type { Grid } from './grid.js';
import type { MoveList } from './move-list.js';

/**
 * The single steps and jumps that go one way, up or down the board, found for all pieces at once by
 * shifting sets of squares. `short` and `long` are the two diagonals, named after their shifts.
 *
 * A shift counts modulo 32, so `-short` moves the bits that cross between the two words. The shifts
 * are written out, as V8 does not inline a helper into whichever branch it has seen less of.
 */
export class Heading {
  // A field that starts as a number stays a small integer for V8; one that starts undefined does not.
  private readonly short: number = 0;
  private readonly long: number = 0;

  /** 1 for up, and -1 for down. */
  private sign = 0;
  private shortSteppersLo = 0;
  private shortSteppersHi = 0;
  private longSteppersLo = 0;
  private longSteppersHi = 0;
  private shortJumpersLo = 0;
  private shortJumpersHi = 0;
  private longJumpersLo = 0;
  private longJumpersHi = 0;
  /** The squares from which a piece could jump this way, whether or not one stands there. */
  springsLo = 0;
  springsHi = 0;

  constructor(grid: Grid) {
    this.short = grid.shortShift;
    this.long = grid.longShift;
  }

  /** Looks at the pieces that may step this way and those that may jump. Gives 0 if none can jump. */
  survey(
    sign: number,
    steppersLo: number,
    steppersHi: number,
    jumpersLo: number,
    jumpersHi: number,
    enemyLo: number,
    enemyHi: number,
    emptyLo: number,
    emptyHi: number,
  ): number {
    const { short, long } = this;
    // The squares with an empty one ahead, and then those with an enemy on such a square ahead.
    let shortOpenLo, shortOpenHi, longOpenLo, longOpenHi;
    let shortSpringsLo, shortSpringsHi, longSpringsLo, longSpringsHi;
    if (sign > 0) {
      shortOpenLo = (emptyLo >>> short) | (emptyHi << -short);
      shortOpenHi = emptyHi >> short;
      longOpenLo = (emptyLo >>> long) | (emptyHi << -long);
      longOpenHi = emptyHi >> long;
      shortSpringsLo = ((shortOpenLo & enemyLo) >>> short) | ((shortOpenHi & enemyHi) << -short);
      shortSpringsHi = (shortOpenHi & enemyHi) >> short;
      longSpringsLo = ((longOpenLo & enemyLo) >>> long) | ((longOpenHi & enemyHi) << -long);
      longSpringsHi = (longOpenHi & enemyHi) >> long;
    } else {
      shortOpenLo = emptyLo << short;
      shortOpenHi = (emptyHi << short) | (emptyLo >>> -short);
      longOpenLo = emptyLo << long;
      longOpenHi = (emptyHi << long) | (emptyLo >>> -long);
      shortSpringsLo = (shortOpenLo & enemyLo) << short;
      shortSpringsHi = ((shortOpenHi & enemyHi) << short) | ((shortOpenLo & enemyLo) >>> -short);
      longSpringsLo = (longOpenLo & enemyLo) << long;
      longSpringsHi = ((longOpenHi & enemyHi) << long) | ((longOpenLo & enemyLo) >>> -long);
    }
    this.sign = sign;
    this.shortSteppersLo = steppersLo & shortOpenLo;
    this.shortSteppersHi = steppersHi & shortOpenHi;
    this.longSteppersLo = steppersLo & longOpenLo;
    this.longSteppersHi = steppersHi & longOpenHi;
    this.shortJumpersLo = jumpersLo & shortSpringsLo;
    this.shortJumpersHi = jumpersHi & shortSpringsHi;
    this.longJumpersLo = jumpersLo & longSpringsLo;
    this.longJumpersHi = jumpersHi & longSpringsHi;
    this.springsLo = shortSpringsLo | longSpringsLo;
    this.springsHi = shortSpringsHi | longSpringsHi;
    return (jumpersLo & this.springsLo) | (jumpersHi & this.springsHi);
  }

  get jumpersLo(): number {
    return this.shortJumpersLo | this.longJumpersLo;
  }

  get jumpersHi(): number {
    return this.shortJumpersHi | this.longJumpersHi;
  }

  /** Whether any jump lands on one of a set of squares. */
  landsOn(lo: number, hi: number): boolean {
    const short = this.short << 1;
    const long = this.long << 1;
    const jumpers =
      this.sign > 0
        ? (this.shortJumpersLo & ((lo >>> short) | (hi << -short))) |
          (this.shortJumpersHi & (hi >> short)) |
          (this.longJumpersLo & ((lo >>> long) | (hi << -long))) |
          (this.longJumpersHi & (hi >> long))
        : (this.shortJumpersLo & (lo << short)) |
          (this.shortJumpersHi & ((hi << short) | (lo >>> -short))) |
          (this.longJumpersLo & (lo << long)) |
          (this.longJumpersHi & ((hi << long) | (lo >>> -long)));
    return jumpers !== 0;
  }

  countSteps(): number {
    return countSquaresOfTwo(
      this.shortSteppersLo,
      this.shortSteppersHi,
      this.longSteppersLo,
      this.longSteppersHi,
    );
  }

  countJumps(): number {
    return countSquaresOfTwo(
      this.shortJumpersLo,
      this.shortJumpersHi,
      this.longJumpersLo,
      this.longJumpersHi,
    );
  }

  addSteps(moves: MoveList): void {
    addStepsOf(moves, this.shortSteppersLo, this.shortSteppersHi, this.sign * this.short);
    addStepsOf(moves, this.longSteppersLo, this.longSteppersHi, this.sign * this.long);
  }

  /** Adds each jump as a whole move. */
  addJumps(moves: MoveList): void {
    addJumpsOf(moves, this.shortJumpersLo, this.shortJumpersHi, this.sign * this.short);
    addJumpsOf(moves, this.longJumpersLo, this.longJumpersHi, this.sign * this.long);
  }
}

function addStepsOf(moves: MoveList, lo: number, hi: number, step: number): void {
  for (let word = lo; word !== 0; word &= word - 1) moves.addStep(lowestBit(word), step);
  for (let word = hi; word !== 0; word &= word - 1) moves.addStep(32 + lowestBit(word), step);
}

function addJumpsOf(moves: MoveList, lo: number, hi: number, step: number): void {
  for (let word = lo; word !== 0; word &= word - 1) addJump(moves, lowestBit(word), step);
  for (let word = hi; word !== 0; word &= word - 1) addJump(moves, 32 + lowestBit(word), step);
}

function addJump(moves: MoveList, from: number, step: number): void {
  const to = from + 2 * step;
  const takenLo = loBit(from + step);
  const takenHi = hiBit(from + step);
  moves.add(from, to, takenLo, takenHi);
  moves.onRoute?.({ squares: [from, to], takenLo, takenHi, crownsOnTheWay: false });
}
