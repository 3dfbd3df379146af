import { has, lowestBit } from './bits.js';
import { Captures } from './captures.js';
import type { Grid } from './grid.js';
import { Heading } from './heading.js';
import { MoveList } from './move-list.js';
import type { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';

/** Finds the legal moves of a game of draughts, and allocates nothing to do so. */
export class Generator {
  // A field that starts as a number stays a small integer for V8; one that starts undefined does not.
  /** Every bit if the variant has the rule, and else none, so that a mask does a branch's work. */
  private readonly ifKingsFly: number = 0;
  private readonly ifNeverPlain: number = 0;
  private readonly grid: Grid;
  private readonly forward: Heading;
  private readonly backward: Heading;
  private readonly captures: Captures;
  private readonly counted = new MoveList();

  constructor(rules: DraughtsRules) {
    this.ifKingsFly = rules.kings === 'short' ? 0 : -1;
    const menGoStraightOn = !rules.menCaptureBackward && rules.crowning === 'at-end';
    this.ifNeverPlain = menGoStraightOn && rules.captureChoice === 'free' ? 0 : -1;
    this.grid = rules.grid;
    this.forward = new Heading(rules, 'forward');
    this.backward = new Heading(rules, 'backward');
    this.captures = new Captures(rules);
  }

  /** Fills the list, and says whether the moves are captures. */
  generate(placement: Placement, moves: MoveList): boolean {
    const { forward } = this;
    forward.survey(placement);
    if (this.isPlain(placement) && !forward.jumpsGoOn()) {
      const mustCapture = (forward.jumpersLo | forward.jumpersHi) !== 0;
      moves.length = 0;
      if (mustCapture) forward.addJumps(moves);
      else forward.addSteps(moves);
      return mustCapture;
    }
    this.backward.survey(placement);
    if (this.listCaptures(placement, moves)) return true;
    this.listSteps(placement, moves);
    return false;
  }

  /** Fills the list with the moves that there would be if nothing could be captured. */
  generateSteps(placement: Placement, moves: MoveList): void {
    this.forward.survey(placement);
    this.backward.survey(placement);
    this.listSteps(placement, moves);
  }

  /** The number of legal moves, most of which are counted without being listed. */
  count(placement: Placement): number {
    const { forward, counted } = this;
    const forwardMoves = forward.survey(placement);
    // Where no route forks, each first jump begins just one capture.
    if (this.isPlain(placement) && (forward.mayFork === 0 || !forward.jumpsGoOn()))
      return forwardMoves;
    const backwardMoves = this.backward.survey(placement);
    if (this.listCaptures(placement, counted)) return counted.length;
    counted.length = 0;
    this.addFlights(placement, counted);
    return forwardMoves + backwardMoves + counted.length;
  }

  /** Whether only men move, only forward, and with a free choice of capture. */
  private isPlain({ ownLo, ownHi, kingsLo, kingsHi }: Placement): boolean {
    return ((ownLo & kingsLo) | (ownHi & kingsHi) | this.ifNeverPlain) === 0;
  }

  /** Follows the pieces that can jump a neighbour, and every flying king. */
  private listCaptures(placement: Placement, moves: MoveList): boolean {
    const { forward, backward, ifKingsFly } = this;
    const { ownLo, ownHi, kingsLo, kingsHi } = placement;
    const lo = forward.jumpersLo | backward.jumpersLo | (ownLo & kingsLo & ifKingsFly);
    const hi = forward.jumpersHi | backward.jumpersHi | (ownHi & kingsHi & ifKingsFly);
    return (lo | hi) !== 0 && this.captures.list(placement, lo, hi, moves);
  }

  private listSteps(placement: Placement, moves: MoveList): void {
    moves.length = 0;
    this.forward.addSteps(moves);
    this.backward.addSteps(moves);
    this.addFlights(placement, moves);
  }

  private addFlights(placement: Placement, moves: MoveList): void {
    const { ownLo, ownHi, kingsLo, kingsHi } = placement;
    for (let word = ownLo & kingsLo & this.ifKingsFly; word !== 0; word &= word - 1)
      this.addFlightsFrom(placement, moves, lowestBit(word));
    for (let word = ownHi & kingsHi & this.ifKingsFly; word !== 0; word &= word - 1)
      this.addFlightsFrom(placement, moves, 32 + lowestBit(word));
  }

  private addFlightsFrom(placement: Placement, moves: MoveList, from: number): void {
    const { squaresLo, squaresHi, steps } = this.grid;
    const emptyLo = squaresLo & ~(placement.ownLo | placement.enemyLo);
    const emptyHi = squaresHi & ~(placement.ownHi | placement.enemyHi);
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction]!;
      for (let to = from + step; has(emptyLo, emptyHi, to); to += step) moves.add(from, to, 0, 0);
    }
  }
}
