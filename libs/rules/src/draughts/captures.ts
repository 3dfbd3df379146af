import { bitAt, countSquares, has, hiBit, loBit, lowestBit } from './bits.js';
import type { Grid } from './grid.js';
import type { MoveList } from './move-list.js';
import { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';

/** One more piece taken outranks any number of kings. */
const RANK_OF_A_PIECE = 64;

/** Follows each capture to its end, and keeps those that the variant lets a player choose. */
export class Captures {
  // A field that starts as a number stays a small integer for V8; one that starts undefined does not.
  private readonly shortShift: number = 0;
  private readonly longShift: number = 0;
  private readonly rankOfAPiece: number = 0;
  private readonly grid: Grid;
  private readonly steps: readonly number[];
  private readonly menCaptureBackward: boolean;
  private readonly kingsFly: boolean;
  private readonly kingsLandFar: boolean;
  private readonly kingsRank: boolean;
  private readonly crownsMidCapture: boolean;
  private readonly takenLeaveAtOnce: boolean;

  // The placement in hand. The start square of the piece being followed counts as empty.
  private placement = new Placement();
  private enemyLo = 0;
  private enemyHi = 0;
  private emptyLo = 0;
  private emptyHi = 0;
  private bestRank = 0;

  // The piece being followed.
  private goesDown = false;
  private goesUp = false;
  private crownsOnTheWay = false;
  private readonly route: number[] = [];

  constructor(rules: DraughtsRules) {
    this.grid = rules.grid;
    this.shortShift = rules.grid.shortShift;
    this.longShift = rules.grid.longShift;
    this.steps = rules.grid.steps;
    this.menCaptureBackward = rules.menCaptureBackward;
    this.kingsFly = rules.kings !== 'short';
    this.kingsLandFar = rules.kings === 'flying';
    this.rankOfAPiece = rules.captureChoice === 'free' ? 0 : RANK_OF_A_PIECE;
    this.kingsRank = rules.captureChoice === 'most-pieces-then-kings';
    this.crownsMidCapture = rules.crowning === 'mid-capture';
    this.takenLeaveAtOnce = rules.takenPiecesLeave === 'at-once';
  }

  /** Fills the list with the captures of a set of pieces, and says whether there are any. */
  list(placement: Placement, piecesLo: number, piecesHi: number, moves: MoveList): boolean {
    this.placement = placement;
    this.enemyLo = placement.enemyLo;
    this.enemyHi = placement.enemyHi;
    this.bestRank = 0;
    moves.length = 0;
    for (let word = piecesLo; word !== 0; word &= word - 1) this.follow(moves, lowestBit(word));
    for (let word = piecesHi; word !== 0; word &= word - 1)
      this.follow(moves, 32 + lowestBit(word));
    return moves.length > 0;
  }

  private follow(moves: MoveList, from: number): void {
    const { placement, grid } = this;
    this.emptyLo = (grid.squaresLo & ~(placement.ownLo | this.enemyLo)) | loBit(from);
    this.emptyHi = (grid.squaresHi & ~(placement.ownHi | this.enemyHi)) | hiBit(from);
    this.route[0] = from;
    const isKing = placement.isKing(from);
    if (isKing && this.kingsFly) {
      this.fly(moves, 0, 0, 0);
    } else {
      const goesBothWays = isKing || this.menCaptureBackward;
      const menGoUp = placement.turn === 'first';
      this.goesUp = goesBothWays || menGoUp;
      this.goesDown = goesBothWays || !menGoUp;
      this.jump(moves, from, 0, 0, 0);
    }
  }

  /** Goes on with a man or a short king. Low squares are tried first. */
  private jump(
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
      if (!has(this.emptyLo, this.emptyHi, landing)) continue;
      ended = false;
      this.route[jumps + 1] = landing;
      const nowTakenLo = takenLo | loBit(victim);
      const nowTakenHi = takenHi | hiBit(victim);
      if (this.crownsMidCapture && this.grid.isFarRow(landing, this.placement.turn))
        this.crown(moves, jumps + 1, nowTakenLo, nowTakenHi);
      else this.jump(moves, landing, jumps + 1, nowTakenLo, nowTakenHi);
    }
    if (ended) this.finish(moves, jumps, takenLo, takenHi);
  }

  private crown(moves: MoveList, jumps: number, takenLo: number, takenHi: number): void {
    this.crownsOnTheWay = true;
    if (!this.fly(moves, jumps, takenLo, takenHi)) this.finish(moves, jumps, takenLo, takenHi);
    this.crownsOnTheWay = false;
  }

  /** Goes on with a flying king from the end of the route, and says whether it could. */
  private fly(moves: MoveList, jumps: number, takenLo: number, takenHi: number): boolean {
    const { route, steps, takenLeaveAtOnce } = this;
    const square = route[jumps]!;
    const openLo = takenLeaveAtOnce ? this.emptyLo | takenLo : this.emptyLo;
    const openHi = takenLeaveAtOnce ? this.emptyHi | takenHi : this.emptyHi;
    const preyLo = this.enemyLo & ~takenLo;
    const preyHi = this.enemyHi & ~takenHi;
    let captured = false;
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction]!;
      let victim = square + step;
      while (has(openLo, openHi, victim)) victim += step;
      if (!has(preyLo, preyHi, victim) || !has(openLo, openHi, victim + step)) continue;
      captured = true;

      const nowTakenLo = takenLo | loBit(victim);
      const nowTakenHi = takenHi | hiBit(victim);
      let goesOn = false;
      let beyond = victim + step;
      do {
        route[jumps + 1] = beyond;
        if (this.fly(moves, jumps + 1, nowTakenLo, nowTakenHi)) goesOn = true;
        beyond += step;
      } while (this.kingsLandFar && has(openLo, openHi, beyond));
      // The king may stop only if it can go on from none of its landing squares.
      if (goesOn) continue;
      for (let landing = victim + step; landing !== beyond; landing += step) {
        route[jumps + 1] = landing;
        this.finish(moves, jumps + 1, nowTakenLo, nowTakenHi);
      }
    }
    return captured;
  }

  /** Routes with the same ends, that take the same pieces and agree on crowning, are one move. */
  private finish(moves: MoveList, jumps: number, takenLo: number, takenHi: number): void {
    const { route, crownsOnTheWay, placement } = this;
    moves.onRoute?.({ squares: route.slice(0, jumps + 1), takenLo, takenHi, crownsOnTheWay });

    let rank = jumps * this.rankOfAPiece;
    if (this.kingsRank)
      rank += countSquares(takenLo & placement.kingsLo, takenHi & placement.kingsHi);
    if (rank < this.bestRank) return;
    if (rank > this.bestRank) moves.length = 0;
    this.bestRank = rank;

    const from = route[0]!;
    const to = route[jumps]!;
    if (moves.find(from, to, takenLo, takenHi, crownsOnTheWay) === moves.length)
      moves.add(from, to, takenLo, takenHi, crownsOnTheWay);
  }
}
