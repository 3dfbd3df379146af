import { bitAt, countSquares, downLo, has, hiBit, loBit, lowestBit, upHi } from './bits.js';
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
  private readonly steps: readonly number[];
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

  // The piece whose captures are being followed.
  private goesDown = false;
  private goesUp = false;

  constructor({ grid }: DraughtsRules) {
    this.shortShift = grid.shortShift;
    this.longShift = grid.longShift;
    this.steps = [-grid.longShift, -grid.shortShift, grid.shortShift, grid.longShift];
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
    this.goesDown = has(this.downLo, this.downHi, from);
    this.goesUp = has(this.upLo, this.upHi, from);
    this.extendCapture(moves, from, 0, 0, 0);
  }

  /** Tries low squares first, so a move's first route is the one with the lowest numbers. */
  private extendCapture(
    moves: MoveList,
    square: number,
    jumps: number,
    takenLo: number,
    takenHi: number,
  ): void {
    const { shortShift, longShift } = this;
    const preyLo = this.enemyLo & ~takenLo;
    const preyHi = this.enemyHi & ~takenHi;
    // One bit for each direction in which an enemy stands next to the piece.
    let directions = 0;
    if (this.goesDown)
      directions |=
        bitAt(preyLo, preyHi, square - longShift) |
        (bitAt(preyLo, preyHi, square - shortShift) << 1);
    if (this.goesUp)
      directions |=
        (bitAt(preyLo, preyHi, square + shortShift) << 2) |
        (bitAt(preyLo, preyHi, square + longShift) << 3);

    let ended = true;
    for (; directions !== 0; directions &= directions - 1) {
      const step = this.steps[lowestBit(directions)]!;
      const victim = square + step;
      const landing = victim + step;
      if (!has(this.emptyLo, this.emptyHi, landing) && landing !== this.route[0]) continue;
      ended = false;
      this.route[jumps + 1] = landing;
      this.extendCapture(
        moves,
        landing,
        jumps + 1,
        takenLo | loBit(victim),
        takenHi | hiBit(victim),
      );
    }
    if (ended) moves.addCapture(this.route, jumps, takenLo, takenHi);
  }
}

function addStepsFrom(moves: MoveList, movers: number, firstSquare: number, step: number): void {
  for (let word = movers; word !== 0; word &= word - 1) {
    const from = firstSquare + lowestBit(word);
    moves.add(from, from + step, 0, 0);
  }
}
