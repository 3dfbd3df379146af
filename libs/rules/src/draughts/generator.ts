import { countSquares, downLo, has, hiBit, loBit, lowestBit, upHi } from './bits.js';
import { MoveList } from './move-list.js';
import type { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';

/** Finds the legal moves of a game of draughts, and allocates nothing to do so. */
export class Generator {
  private readonly shortShift: number;
  private readonly longShift: number;
  private readonly squaresLo: number;
  private readonly squaresHi: number;
  private readonly counted = new MoveList();
  private readonly route: number[] = [];

  // The placement in hand. `up` and `down` are the mover's pieces that may go each way.
  private upLo = 0;
  private upHi = 0;
  private downLo = 0;
  private downHi = 0;
  private enemyLo = 0;
  private enemyHi = 0;
  private emptyLo = 0;
  private emptyHi = 0;
  private capturersLo = 0;
  private capturersHi = 0;

  constructor({ grid }: DraughtsRules) {
    this.shortShift = grid.shortShift;
    this.longShift = grid.longShift;
    this.squaresLo = grid.squaresLo;
    this.squaresHi = grid.squaresHi;
  }

  /** Fills the list, and says whether the moves are captures. */
  generate(placement: Placement, moves: MoveList): boolean {
    const mustCapture = this.survey(placement);
    moves.length = 0;
    if (mustCapture) {
      this.addCaptures(moves);
    } else {
      this.addSteps(moves, this.shortShift);
      this.addSteps(moves, this.longShift);
    }
    return mustCapture;
  }

  /** The number of legal moves. Steps are counted without being listed. */
  count(placement: Placement): number {
    if (!this.survey(placement))
      return this.countSteps(this.shortShift) + this.countSteps(this.longShift);
    this.counted.length = 0;
    this.addCaptures(this.counted);
    return this.counted.length;
  }

  /** Takes a placement in hand, and says whether any piece can capture. */
  private survey(placement: Placement): boolean {
    const { ownLo, ownHi, enemyLo, enemyHi, kingsLo, kingsHi } = placement;
    const menGoUp = placement.turn === 'first';
    this.upLo = menGoUp ? ownLo : ownLo & kingsLo;
    this.upHi = menGoUp ? ownHi : ownHi & kingsHi;
    this.downLo = menGoUp ? ownLo & kingsLo : ownLo;
    this.downHi = menGoUp ? ownHi & kingsHi : ownHi;
    this.enemyLo = enemyLo;
    this.enemyHi = enemyHi;
    this.emptyLo = this.squaresLo & ~(ownLo | enemyLo);
    this.emptyHi = this.squaresHi & ~(ownHi | enemyHi);
    this.capturersLo = 0;
    this.capturersHi = 0;
    this.markCapturers(this.shortShift);
    this.markCapturers(this.longShift);
    return (this.capturersLo | this.capturersHi) !== 0;
  }

  private markCapturers(shift: number): void {
    const { enemyLo, enemyHi, emptyLo, emptyHi } = this;
    const jump = 2 * shift;
    this.capturersLo |=
      (this.upLo & downLo(enemyLo, enemyHi, shift) & downLo(emptyLo, emptyHi, jump)) |
      (this.downLo & (enemyLo << shift) & (emptyLo << jump));
    this.capturersHi |=
      (this.upHi & (enemyHi >>> shift) & (emptyHi >>> jump)) |
      (this.downHi & upHi(enemyLo, enemyHi, shift) & upHi(emptyLo, emptyHi, jump));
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

  private addCaptures(moves: MoveList): void {
    for (let word = this.capturersLo; word !== 0; word &= word - 1)
      this.addCapturesFrom(moves, lowestBit(word));
    for (let word = this.capturersHi; word !== 0; word &= word - 1)
      this.addCapturesFrom(moves, 32 + lowestBit(word));
  }

  private addCapturesFrom(moves: MoveList, from: number): void {
    this.route[0] = from;
    this.extendCapture(moves, 0, 0, 0);
  }

  /** Tries low squares first, so a move's first route is the one with the lowest numbers. */
  private extendCapture(moves: MoveList, jumps: number, takenLo: number, takenHi: number): void {
    const { route, shortShift, longShift } = this;
    const from = route[0]!;
    const square = route[jumps]!;
    const firstDirection = has(this.downLo, this.downHi, from) ? 0 : 2;
    const lastDirection = has(this.upLo, this.upHi, from) ? 3 : 1;
    let ended = true;
    for (let direction = firstDirection; direction <= lastDirection; direction++) {
      const shift = direction === 0 || direction === 3 ? longShift : shortShift;
      const step = direction < 2 ? -shift : shift;
      const victim = square + step;
      if (!has(this.enemyLo & ~takenLo, this.enemyHi & ~takenHi, victim)) continue;
      const landing = victim + step;
      if (landing !== from && !has(this.emptyLo, this.emptyHi, landing)) continue;
      ended = false;
      route[jumps + 1] = landing;
      this.extendCapture(moves, jumps + 1, takenLo | loBit(victim), takenHi | hiBit(victim));
    }
    if (ended) moves.addCapture(route, jumps, takenLo, takenHi);
  }
}

function addStepsFrom(moves: MoveList, movers: number, firstSquare: number, step: number): void {
  for (let word = movers; word !== 0; word &= word - 1) {
    const from = firstSquare + lowestBit(word);
    moves.add(from, from + step, 0, 0);
  }
}
