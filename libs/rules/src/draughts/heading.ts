import { countSquaresOfTwo, downLo, hiBit, loBit, lowestBit, upHi } from './bits.js';
import type { MoveList } from './move-list.js';
import type { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';

/**
 * The single steps and jumps that go one way, forward or backward, found for all men and short
 * kings at once by shifting sets of squares. `short` and `long` are the two diagonals, named after
 * their shifts.
 */
export class Heading {
  // A field that starts as a number stays a small integer for V8; one that starts undefined does not.
  private readonly short: number = 0;
  private readonly long: number = 0;
  private readonly squaresLo: number = 0;
  private readonly squaresHi: number = 0;
  /** 1 if the first side goes up the board this way, and -1 if it goes down. */
  private readonly firstSign: number = 0;
  /** Every bit if such pieces go this way, and else none, so that a mask does a branch's work. */
  private readonly ifMenStep: number = 0;
  private readonly ifMenJump: number = 0;
  private readonly ifKingsAreShort: number = 0;

  // What the last survey found.
  private sign = 0;
  private shortSteppersLo = 0;
  private shortSteppersHi = 0;
  private longSteppersLo = 0;
  private longSteppersHi = 0;
  private shortJumpersLo = 0;
  private shortJumpersHi = 0;
  private longJumpersLo = 0;
  private longJumpersHi = 0;
  private springsLo = 0;
  private springsHi = 0;
  /** Not 0 if there is a jump, and an empty square from which a capture could go on two ways. */
  mayFork = 0;

  constructor({ grid, kings, menCaptureBackward }: DraughtsRules, way: 'forward' | 'backward') {
    this.short = grid.shortShift;
    this.long = grid.longShift;
    this.squaresLo = grid.squaresLo;
    this.squaresHi = grid.squaresHi;
    this.firstSign = way === 'forward' ? 1 : -1;
    this.ifMenStep = way === 'forward' ? -1 : 0;
    this.ifMenJump = way === 'forward' || menCaptureBackward ? -1 : 0;
    this.ifKingsAreShort = kings === 'short' ? -1 : 0;
  }

  /**
   * Takes a placement in hand, and counts its jumps, or its steps if there is no jump. This is one
   * long function with its shifts written out because a call costs about as much as the work.
   */
  survey({ ownLo, ownHi, enemyLo, enemyHi, kingsLo, kingsHi, turn }: Placement): number {
    const sign = turn === 'first' ? this.firstSign : 0 - this.firstSign;
    const emptyLo = this.squaresLo & ~(ownLo | enemyLo);
    const emptyHi = this.squaresHi & ~(ownHi | enemyHi);
    const { short, long } = this;
    // A square is `open` if the next is empty, and a `spring` if an enemy is next, on an open one.
    // Shifts count modulo 32, so a shift by `-n` gives the bits that cross between the words.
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

    const shortKingsLo = kingsLo & this.ifKingsAreShort;
    const shortKingsHi = kingsHi & this.ifKingsAreShort;
    const steppersLo = ownLo & (shortKingsLo | (~kingsLo & this.ifMenStep));
    const steppersHi = ownHi & (shortKingsHi | (~kingsHi & this.ifMenStep));
    const jumpersLo = ownLo & (shortKingsLo | (~kingsLo & this.ifMenJump));
    const jumpersHi = ownHi & (shortKingsHi | (~kingsHi & this.ifMenJump));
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

    // Whether there is a jump cannot be predicted, so a mask chooses what to count.
    const jumping =
      this.shortJumpersLo | this.shortJumpersHi | this.longJumpersLo | this.longJumpersHi;
    const ifSteps = ~((jumping | (0 - jumping)) >> 31);
    this.mayFork =
      ~ifSteps &
      ((emptyLo & shortSpringsLo & longSpringsLo) | (emptyHi & shortSpringsHi & longSpringsHi));
    return countSquaresOfTwo(
      this.shortJumpersLo | (this.shortSteppersLo & ifSteps),
      this.shortJumpersHi | (this.shortSteppersHi & ifSteps),
      this.longJumpersLo | (this.longSteppersLo & ifSteps),
      this.longJumpersHi | (this.longSteppersHi & ifSteps),
    );
  }

  get jumpersLo(): number {
    return this.shortJumpersLo | this.longJumpersLo;
  }

  get jumpersHi(): number {
    return this.shortJumpersHi | this.longJumpersHi;
  }

  /** Whether any jump can be followed by another this way. */
  jumpsGoOn(): boolean {
    const { shortJumpersLo, shortJumpersHi, longJumpersLo, longJumpersHi } = this;
    const { springsLo: lo, springsHi: hi } = this;
    const short = this.short << 1;
    const long = this.long << 1;
    const goingOn =
      this.sign > 0
        ? (shortJumpersLo & downLo(lo, hi, short)) |
          (shortJumpersHi & (hi >> short)) |
          (longJumpersLo & downLo(lo, hi, long)) |
          (longJumpersHi & (hi >> long))
        : (shortJumpersLo & (lo << short)) |
          (shortJumpersHi & upHi(lo, hi, short)) |
          (longJumpersLo & (lo << long)) |
          (longJumpersHi & upHi(lo, hi, long));
    return goingOn !== 0;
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
