import { type CoToanBoard, opponentOf, type Side } from '@crownhead/rules';
import type { Judge } from '../tree/judge.js';

const HIGHEST = 9;

// In hundredths of a draughts man, so that levels and draw offers mean the same in both families.
const PIECE = 40;
const POINT = 14;
/** Paid by the square of the share of the target that is won, since the last points matter most. */
const NEAR_TARGET = 300;
const MOVES_PER_UNIT = 2;
/** For each piece that could be taken, and for each of its points. */
const THREAT = 4;
const THREATENED_POINT = 1;
const WINNING_CAPTURE = 3_000;

/** An empty square with a clear line to the 0, where an attacker could stand. */
const OPEN_SQUARE = 2;
/** An attacker on such a square lacks a piece behind it, or else only the right sum. */
const LONE_ATTACKER = 12;
const PAIRED_ATTACKER = 24;

export class CoToanJudge implements Judge {
  readonly hasSpareMoves = true;
  private openSquares = 0;
  private loneAttackers = 0;
  private pairedAttackers = 0;

  constructor(private readonly board: CoToanBoard) {}

  evaluate(): number {
    const { board } = this;
    if (this.canWinNow()) return WINNING_CAPTURE;
    const own = this.worthOfMover();
    board.pass();
    board.generate();
    const enemy = this.worthOfMover();
    board.unmake();
    return (own - enemy) | 0;
  }

  isThreatened(): boolean {
    const { board } = this;
    if (!this.mayBeThreatened() || this.canWinNow()) return false;
    board.pass();
    board.generate();
    const isThreatened = this.canWinNow();
    board.unmake();
    return isThreatened;
  }

  /** Spares most positions the cost of finding the opponent's moves. */
  private mayBeThreatened(): boolean {
    const { turn, points, pointsToWin } = this.board;
    if (pointsToWin !== null && points[opponentOf(turn)] + HIGHEST >= pointsToWin) return true;
    this.watchZero(turn);
    return this.pairedAttackers > 0;
  }

  private canWinNow(): boolean {
    const { board } = this;
    const { captureCount, winningGain } = board;
    for (let capture = 0; capture < captureCount; capture++)
      if (board.captureGain(capture) >= winningGain) return true;
    return false;
  }

  private worthOfMover(): number {
    const { board } = this;
    const { turn, count, captureCount, pointsToWin } = board;
    let worth = count / MOVES_PER_UNIT - this.dangerToZero(turn);
    for (let value = 1; value <= HIGHEST; value++)
      if (board.squareOf(turn, value) !== undefined) worth += PIECE + POINT * value;
    if (pointsToWin !== null) worth += NEAR_TARGET * (board.points[turn] / pointsToWin) ** 2;
    for (let capture = 0; capture < captureCount; capture++)
      worth += THREAT + THREATENED_POINT * Math.min(board.captureGain(capture), HIGHEST);
    return worth;
  }

  private dangerToZero(side: Side): number {
    this.watchZero(side);
    return (
      OPEN_SQUARE * this.openSquares +
      LONE_ATTACKER * this.loneAttackers +
      PAIRED_ATTACKER * this.pairedAttackers
    );
  }

  /** Counts what lies along the eight lines from a side's 0. */
  private watchZero(side: Side): void {
    const { board } = this;
    const attacker = opponentOf(side);
    const zero = board.squareOf(side, 0)!;
    this.openSquares = this.loneAttackers = this.pairedAttackers = 0;
    for (const step of board.steps) {
      let square = zero + step;
      for (; board.isEmpty(square); square += step) this.openSquares++;
      if (!board.holds(square, attacker)) continue;
      if (board.holds(square + step, attacker)) this.pairedAttackers++;
      else this.loneAttackers++;
    }
  }
}
