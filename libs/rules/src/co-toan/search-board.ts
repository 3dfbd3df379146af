import type { History } from '../history.js';
import type { TreeWalk } from '../search-board.js';
import { repeatsIn, stirCheckKey, stirKey } from '../search-line.js';
import { opponentOf, type Side } from '../variant.js';
import { DIRECTIONS, names } from './board.js';
import { lossByCapture, QUIET_PLIES } from './endings.js';
import type { Score } from './fen.js';
import { EMPTY, endOf, Generator, MOST_CAPTURES, startOf } from './generator.js';
import { PIECE_COUNT, pieceOf, type Placement, TAKEN, valueOf } from './placement.js';

/** More than all the other pieces together. */
const ZERO_GAIN = 100;
/** The pieces from 1 to 9 go up to 45 squares in all, in each direction. */
const MOST_MOVES = 45 * DIRECTIONS.length;

/** One height of the line in hand. It is reused by every line that gets so far. */
class Ply {
  readonly moves: number[] = [];
  /** By move. Few moves are captures, so only those are ever written, and then wiped. */
  readonly gains = new Uint8Array(MOST_MOVES);
  readonly captures = new Uint16Array(MOST_CAPTURES);
  count = 0;
  captureCount = 0;
  quietSince = 0;

  constructor(
    readonly turn: Side,
    public history: History<Placement>,
    public points: Score,
  ) {}
}

export class CoToanBoard implements TreeWalk {
  readonly family = 'co-toan';
  readonly mustCapture = false;
  /** What to add to a square to go each of the eight ways. */
  readonly steps: readonly number[] = DIRECTIONS;
  private readonly generator = new Generator();
  private readonly line: Ply[];
  private ply: Ply;
  private height = 0;

  constructor(
    turn: Side,
    history: History<Placement>,
    points: Score,
    readonly pointsToWin: number | null,
  ) {
    this.ply = new Ply(turn, history, points);
    this.line = [this.ply];
  }

  get turn(): Side {
    return this.ply.turn;
  }

  get points(): Score {
    return this.ply.points;
  }

  /** How many moves `generate` found. */
  get count(): number {
    return this.ply.count;
  }

  /** How many of them are captures. */
  get captureCount(): number {
    return this.ply.captureCount;
  }

  /** The least gain with which the side to move wins at once. */
  get winningGain(): number {
    return this.pointsToWin === null ? ZERO_GAIN : this.pointsToWin - this.points[this.turn];
  }

  /** Undefined once the piece is taken. */
  squareOf(side: Side, value: number): number | undefined {
    const square = this.ply.history.placement.squareOf(pieceOf(side, value));
    return square === TAKEN ? undefined : square;
  }

  /** Like `holds`, this speaks of the position whose moves were generated last. */
  isEmpty(square: number): boolean {
    return this.generator.pieceAt(square) === EMPTY;
  }

  holds(square: number, side: Side): boolean {
    return this.generator.holds(square, side);
  }

  generate(): number {
    const { generator, ply } = this;
    const { turn, moves, gains, captures, points } = ply;
    const { placement } = ply.history;
    const isLost = lossByCapture(placement, turn, points[opponentOf(turn)], this.pointsToWin);
    const count = isLost ? 0 : generator.load(placement).generate(turn, moves);
    for (let capture = 0; capture < ply.captureCount; capture++) gains[captures[capture]!] = 0;
    ply.captureCount = isLost ? 0 : generator.captureCount;
    for (let capture = 0; capture < ply.captureCount; capture++) {
      const move = (captures[capture] = generator.captures[capture]!);
      gains[move] = valueOf(generator.pieceAt(endOf(moves[move]!))) || ZERO_GAIN;
    }
    return (ply.count = count);
  }

  code(move: number): number {
    return this.ply.moves[move]!;
  }

  /** The points that the move scores, or 100 for the 0. */
  gain(move: number): number {
    return this.ply.gains[move]!;
  }

  /** The same for a capture, by its place among the captures. */
  captureGain(capture: number): number {
    return this.gain(this.ply.captures[capture]!);
  }

  write(move: number): string {
    const from = startOf(this.code(move));
    const to = endOf(this.code(move));
    return this.gain(move) === 0 ? names.writeStep(from, to) : names.writeCapture([from, to]);
  }

  make(move: number): void {
    const { turn, history, points } = this.ply;
    const gain = this.gain(move);
    const placement = history.placement.after(startOf(this.code(move)), endOf(this.code(move)));
    if (gain === 0) this.climb(placement, true, points);
    else this.climb(placement, false, { ...points, [turn]: points[turn] + gain });
  }

  pass(): void {
    this.climb(this.ply.history.placement, false, this.ply.points);
  }

  unmake(): void {
    this.ply = this.line[--this.height]!;
  }

  pliesLeft(): number {
    return this.ply.history.drawCounter(QUIET_PLIES).pliesLeft;
  }

  repeats(): boolean {
    return repeatsIn(this.line, this.height);
  }

  key(): number {
    return this.hash(stirKey);
  }

  checkKey(): number {
    return this.hash(stirCheckKey);
  }

  private climb(placement: Placement, isQuiet: boolean, points: Score): void {
    const { turn, history, quietSince } = this.ply;
    const next = (this.line[++this.height] ??= new Ply(opponentOf(turn), history, points));
    next.history = history.after(placement, isQuiet);
    next.points = points;
    next.quietSince = isQuiet ? quietSince : this.height;
    this.ply = next;
  }

  /** Within one walk the points follow from the pieces, so they are left out. */
  private hash(stir: (hash: number, word: number) => number): number {
    const { placement } = this.ply.history;
    let hash = this.turn === 'first' ? 0x3779b97f : 0x1f123bb5;
    for (let piece = 0; piece < PIECE_COUNT; piece += 2)
      hash = stir(hash, (placement.squareOf(piece) << 8) | placement.squareOf(piece + 1));
    return hash;
  }
}
