import { has, lowestBit } from './bits.js';
import { Captures } from './captures.js';
import { Heading } from './heading.js';
import { MoveList } from './move-list.js';
import type { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';

/** Finds the legal moves of a game of draughts, and allocates nothing to do so. */
export class Generator {
  // A field that starts as a number stays a small integer for V8; one that starts undefined does not.
  private readonly squaresLo: number = 0;
  private readonly squaresHi: number = 0;
  /** Where a jump may make a king that goes on. */
  private readonly crowningLo: number = 0;
  private readonly crowningHi: number = 0;
  /** Every bit if the variant has the rule, and else none, so that a mask does a branch's work. */
  private readonly ifKingsFly: number = 0;
  private readonly ifKingsRank: number = 0;
  private readonly ifMenCaptureBackward: number = 0;
  private readonly steps: readonly number[];
  private readonly forward: Heading;
  private readonly backward: Heading;
  private readonly captures: Captures;
  private readonly counted = new MoveList();

  // The placement in hand.
  /** Whether a man or a short king may go backward. If not, that heading has not been surveyed. */
  private looksBack = false;
  /** The mover's flying kings. */
  private flyersLo = 0;
  private flyersHi = 0;

  constructor(rules: DraughtsRules) {
    const { grid } = rules;
    this.steps = grid.steps;
    this.squaresLo = grid.squaresLo;
    this.squaresHi = grid.squaresHi;
    this.crowningLo = rules.crowning === 'mid-capture' ? grid.endRowsLo : 0;
    this.crowningHi = rules.crowning === 'mid-capture' ? grid.endRowsHi : 0;
    this.ifKingsFly = rules.kings === 'short' ? 0 : -1;
    this.ifKingsRank = rules.captureChoice === 'most-pieces-then-kings' ? -1 : 0;
    this.ifMenCaptureBackward = rules.menCaptureBackward ? -1 : 0;
    this.forward = new Heading(grid);
    this.backward = new Heading(grid);
    this.captures = new Captures(rules);
  }

  /** Fills the list, and says whether the moves are captures. */
  generate(placement: Placement, moves: MoveList): boolean {
    if (this.survey(placement) && this.listCaptures(placement, moves)) return true;
    this.listSteps(placement, moves);
    return false;
  }

  /** Fills the list with the moves that there would be if nothing could be captured. */
  generateSteps(placement: Placement, moves: MoveList): void {
    this.survey(placement);
    this.listSteps(placement, moves);
  }

  /** The number of legal moves. Where each is a single step or a single jump, none is listed. */
  count(placement: Placement): number {
    const { forward, backward, counted } = this;
    if (!this.survey(placement))
      return forward.countSteps() + (this.looksBack ? backward.countSteps() : 0);
    if (this.jumpsAreTheMoves(placement))
      return forward.countJumps() + (this.looksBack ? backward.countJumps() : 0);
    if (!this.followCaptures(placement, counted)) this.listSteps(placement, counted);
    return counted.length;
  }

  /** Takes a placement in hand, and says whether a piece can jump or a flying king might. */
  private survey(placement: Placement): boolean {
    const { ownLo, ownHi, enemyLo, enemyHi, kingsLo, kingsHi } = placement;
    const emptyLo = this.squaresLo & ~(ownLo | enemyLo);
    const emptyHi = this.squaresHi & ~(ownHi | enemyHi);
    const flyersLo = (this.flyersLo = ownLo & kingsLo & this.ifKingsFly);
    const flyersHi = (this.flyersHi = ownHi & kingsHi & this.ifKingsFly);
    const lo = ownLo ^ flyersLo;
    const hi = ownHi ^ flyersHi;
    const sign = placement.turn === 'first' ? 1 : -1;
    let jumpers = this.forward.survey(sign, lo, hi, lo, hi, enemyLo, enemyHi, emptyLo, emptyHi);

    const backLo = lo & (kingsLo | this.ifMenCaptureBackward);
    const backHi = hi & (kingsHi | this.ifMenCaptureBackward);
    this.looksBack = (backLo | backHi) !== 0;
    if (this.looksBack)
      jumpers |= this.backward.survey(
        -sign,
        lo & kingsLo,
        hi & kingsHi,
        backLo,
        backHi,
        enemyLo,
        enemyHi,
        emptyLo,
        emptyHi,
      );
    return (jumpers | flyersLo | flyersHi) !== 0;
  }

  /** Most often no jump can go on or outrank another, and then none needs to be followed. */
  private jumpsAreTheMoves({ kingsLo, kingsHi }: Placement): boolean {
    if ((this.flyersLo | this.flyersHi | ((kingsLo | kingsHi) & this.ifKingsRank)) !== 0)
      return false;
    const { forward, backward } = this;
    const onwardLo = forward.springsLo | this.crowningLo;
    const onwardHi = forward.springsHi | this.crowningHi;
    if (!this.looksBack) return !forward.landsOn(onwardLo, onwardHi);
    const anyWayLo = onwardLo | backward.springsLo;
    const anyWayHi = onwardHi | backward.springsHi;
    return !forward.landsOn(anyWayLo, anyWayHi) && !backward.landsOn(anyWayLo, anyWayHi);
  }

  private listCaptures(placement: Placement, moves: MoveList): boolean {
    if (!this.jumpsAreTheMoves(placement)) return this.followCaptures(placement, moves);
    moves.length = 0;
    this.forward.addJumps(moves);
    if (this.looksBack) this.backward.addJumps(moves);
    return true;
  }

  private followCaptures(placement: Placement, moves: MoveList): boolean {
    const { forward, backward } = this;
    const piecesLo = forward.jumpersLo | (this.looksBack ? backward.jumpersLo : 0) | this.flyersLo;
    const piecesHi = forward.jumpersHi | (this.looksBack ? backward.jumpersHi : 0) | this.flyersHi;
    return this.captures.list(placement, piecesLo, piecesHi, moves);
  }

  private listSteps(placement: Placement, moves: MoveList): void {
    moves.length = 0;
    this.forward.addSteps(moves);
    if (this.looksBack) this.backward.addSteps(moves);
    for (let word = this.flyersLo; word !== 0; word &= word - 1)
      this.addFlights(placement, moves, lowestBit(word));
    for (let word = this.flyersHi; word !== 0; word &= word - 1)
      this.addFlights(placement, moves, 32 + lowestBit(word));
  }

  private addFlights(placement: Placement, moves: MoveList, from: number): void {
    const emptyLo = this.squaresLo & ~(placement.ownLo | placement.enemyLo);
    const emptyHi = this.squaresHi & ~(placement.ownHi | placement.enemyHi);
    for (let direction = 0; direction < 4; direction++) {
      const step = this.steps[direction]!;
      for (let to = from + step; has(emptyLo, emptyHi, to); to += step) moves.add(from, to, 0, 0);
    }
  }
}
