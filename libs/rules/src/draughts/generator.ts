import { countSquares, downLo, has, lowestBit, upHi } from './bits.js';
import { Captures } from './captures.js';
import { MoveList } from './move-list.js';
import type { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';

/** Finds the legal moves of a game of draughts, and allocates nothing to do so. */
export class Generator {
  // A field that starts as a number stays a small integer for V8; one that starts undefined does not.
  private readonly shortShift: number = 0;
  private readonly longShift: number = 0;
  private readonly squaresLo: number = 0;
  private readonly squaresHi: number = 0;
  /** Every bit if the variant has the rule, and else none, so that a mask does a branch's work. */
  private readonly ifKingsFly: number = 0;
  private readonly ifMenCaptureBackward: number = 0;
  private readonly steps: readonly number[];
  private readonly captures: Captures;
  private readonly counted = new MoveList();

  // The placement in hand. `up` and `down` are the mover's pieces that may take one step each way.
  private upLo = 0;
  private upHi = 0;
  private downLo = 0;
  private downHi = 0;
  private flyersLo = 0;
  private flyersHi = 0;
  private emptyLo = 0;
  private emptyHi = 0;
  /** The pieces that can jump a neighbour, and every flying king. */
  private capturersLo = 0;
  private capturersHi = 0;

  constructor(rules: DraughtsRules) {
    const { grid } = rules;
    this.shortShift = grid.shortShift;
    this.longShift = grid.longShift;
    this.steps = grid.steps;
    this.squaresLo = grid.squaresLo;
    this.squaresHi = grid.squaresHi;
    this.ifKingsFly = rules.kings === 'short' ? 0 : -1;
    this.ifMenCaptureBackward = rules.menCaptureBackward ? -1 : 0;
    this.captures = new Captures(rules);
  }

  /** Fills the list, and says whether the moves are captures. */
  generate(placement: Placement, moves: MoveList): boolean {
    if (this.findCaptures(placement, moves)) return true;
    this.listSteps(moves);
    return false;
  }

  /** Fills the list with the moves that there would be if nothing could be captured. */
  generateSteps(placement: Placement, moves: MoveList): void {
    this.survey(placement);
    this.listSteps(moves);
  }

  /** The number of legal moves. Single steps are counted without being listed. */
  count(placement: Placement): number {
    const { counted } = this;
    if (this.findCaptures(placement, counted)) return counted.length;
    const steps = this.countSteps(this.shortShift) + this.countSteps(this.longShift);
    if ((this.flyersLo | this.flyersHi) === 0) return steps;
    counted.length = 0;
    this.addFlights(counted);
    return steps + counted.length;
  }

  private findCaptures(placement: Placement, moves: MoveList): boolean {
    this.survey(placement);
    const { capturersLo, capturersHi } = this;
    return (
      (capturersLo | capturersHi) !== 0 &&
      this.captures.list(placement, capturersLo, capturersHi, moves)
    );
  }

  /** Takes a placement in hand. */
  private survey(placement: Placement): void {
    const { ownLo, ownHi, enemyLo, enemyHi, kingsLo, kingsHi } = placement;
    const flyersLo = ownLo & kingsLo & this.ifKingsFly;
    const flyersHi = ownHi & kingsHi & this.ifKingsFly;
    const walkersLo = ownLo ^ flyersLo;
    const walkersHi = ownHi ^ flyersHi;
    const menGoUp = placement.turn === 'first';
    this.upLo = menGoUp ? walkersLo : walkersLo & kingsLo;
    this.upHi = menGoUp ? walkersHi : walkersHi & kingsHi;
    this.downLo = menGoUp ? walkersLo & kingsLo : walkersLo;
    this.downHi = menGoUp ? walkersHi & kingsHi : walkersHi;
    this.flyersLo = flyersLo;
    this.flyersHi = flyersHi;
    this.emptyLo = this.squaresLo & ~(ownLo | enemyLo);
    this.emptyHi = this.squaresHi & ~(ownHi | enemyHi);
    this.capturersLo = flyersLo;
    this.capturersHi = flyersHi;
    this.markCapturers(placement, this.shortShift);
    this.markCapturers(placement, this.longShift);
  }

  private markCapturers({ ownLo, ownHi, enemyLo, enemyHi }: Placement, shift: number): void {
    const { emptyLo, emptyHi } = this;
    const anyWayLo = ownLo & this.ifMenCaptureBackward;
    const anyWayHi = ownHi & this.ifMenCaptureBackward;
    const jump = 2 * shift;
    this.capturersLo |=
      ((this.upLo | anyWayLo) & downLo(enemyLo, enemyHi, shift) & downLo(emptyLo, emptyHi, jump)) |
      ((this.downLo | anyWayLo) & (enemyLo << shift) & (emptyLo << jump));
    this.capturersHi |=
      ((this.upHi | anyWayHi) & (enemyHi >>> shift) & (emptyHi >>> jump)) |
      ((this.downHi | anyWayHi) & upHi(enemyLo, enemyHi, shift) & upHi(emptyLo, emptyHi, jump));
  }

  private listSteps(moves: MoveList): void {
    moves.length = 0;
    this.addSteps(moves, this.shortShift);
    this.addSteps(moves, this.longShift);
    if ((this.flyersLo | this.flyersHi) !== 0) this.addFlights(moves);
  }

  private countSteps(shift: number): number {
    const { emptyLo, emptyHi } = this;
    const upward =
      (this.upLo | this.upHi) === 0
        ? 0
        : countSquares(
            this.upLo & downLo(emptyLo, emptyHi, shift),
            this.upHi & (emptyHi >>> shift),
          );
    const downward =
      (this.downLo | this.downHi) === 0
        ? 0
        : countSquares(
            this.downLo & (emptyLo << shift),
            this.downHi & upHi(emptyLo, emptyHi, shift),
          );
    return upward + downward;
  }

  private addSteps(moves: MoveList, shift: number): void {
    const { emptyLo, emptyHi } = this;
    addStepsFrom(moves, this.upLo & downLo(emptyLo, emptyHi, shift), 0, shift);
    addStepsFrom(moves, this.upHi & (emptyHi >>> shift), 32, shift);
    addStepsFrom(moves, this.downLo & (emptyLo << shift), 0, -shift);
    addStepsFrom(moves, this.downHi & upHi(emptyLo, emptyHi, shift), 32, -shift);
  }

  private addFlights(moves: MoveList): void {
    for (let word = this.flyersLo; word !== 0; word &= word - 1)
      this.addFlightsFrom(moves, lowestBit(word));
    for (let word = this.flyersHi; word !== 0; word &= word - 1)
      this.addFlightsFrom(moves, 32 + lowestBit(word));
  }

  private addFlightsFrom(moves: MoveList, from: number): void {
    const { emptyLo, emptyHi, steps } = this;
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction]!;
      for (let to = from + step; has(emptyLo, emptyHi, to); to += step) moves.add(from, to, 0, 0);
    }
  }
}

function addStepsFrom(moves: MoveList, movers: number, firstSquare: number, step: number): void {
  for (let word = movers; word !== 0; word &= word - 1) {
    const from = firstSquare + lowestBit(word);
    moves.add(from, from + step, 0, 0);
  }
}
