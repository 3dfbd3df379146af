import type { SearchBoard } from '@crownhead/rules';
import type { Budget } from './budget.js';
import type { Judge } from './judge.js';
import { MoveOrder } from './move-order.js';
import { delayed, DRAW, isDecisive, UNBOUNDED, WIN } from './scores.js';
import { AT_LEAST, AT_MOST, EXACT, MISSING, NO_MOVE, Table } from './table.js';

/** A lead fades over this many last plies before a draw, so that its holder gets on with it. */
const FADING_PLIES = 16;
/** For each ply of depth, how far a shallow search must beat beta to stand for a deep one. */
const MARGIN_PER_PLY = 12;

// A search runs to its end without yielding, so one thread needs only one of each.
let memory: { table: Table; order: MoveOrder } | undefined;

/** Alpha-beta over one board, for one move. `height` is plies from the root, `depth` plies to go. */
export class Search {
  private readonly table: Table;
  private readonly order: MoveOrder;

  constructor(
    readonly board: SearchBoard,
    readonly judge: Judge,
    readonly budget: Budget,
    private readonly sight: number,
  ) {
    memory ??= { table: new Table(), order: new MoveOrder() };
    this.table = memory.table;
    this.order = memory.order;
    this.table.forget();
    this.order.forget();
  }

  /** Exact if it is above `toBeat`. */
  scoreRootMove(move: number, tried: number, depth: number, toBeat: number): number {
    return this.scoreMove(move, tried, 0, depth - 1, 0, toBeat, UNBOUNDED);
  }

  /** A later move is first asked only whether it beats alpha, and at less depth: most do not. */
  private scoreMove(
    move: number,
    tried: number,
    height: number,
    depth: number,
    reduction: number,
    alpha: number,
    beta: number,
  ): number {
    this.board.make(move);
    let score = alpha + 1;
    if (reduction > 0) score = -this.score(height + 1, depth - reduction, -alpha - 1, -alpha);
    if (score > alpha && tried > 0) score = -this.score(height + 1, depth, -alpha - 1, -alpha);
    if (tried === 0 || (score > alpha && score < beta))
      score = -this.score(height + 1, depth, -beta, -alpha);
    this.board.unmake();
    return score;
  }

  private score(height: number, depth: number, alpha: number, beta: number): number {
    if (depth <= 0 || height >= this.sight) return this.settle(height, alpha, beta, true);
    const { board, table } = this;
    this.budget.spendNode();
    const count = board.generate();
    if (count === 0) return height - WIN;
    const pliesLeft = board.pliesLeft();
    if (pliesLeft === 0 || board.repeats()) return DRAW;
    if (alpha >= WIN - height - 1) return alpha;
    if (count === 1) return this.scoreMove(0, 0, height, depth, 0, alpha, beta);

    const isScout = beta - alpha === 1;
    let hint = NO_MOVE;
    const entry = table.find(board.key(), board.checkKey());
    if (entry !== MISSING) {
      hint = table.move(entry);
      const known = table.score(entry, height);
      const bound = isScout ? table.bound(entry, depth, pliesLeft) : 0;
      if (bound & (known >= beta ? AT_LEAST : AT_MOST)) return known;
    }
    if (isScout && !isDecisive(beta) && depth < pliesLeft && this.isFarAhead(height, depth, beta))
      return beta;
    return this.scoreBest(height, depth, alpha, beta, count, hint);
  }

  private scoreBest(
    height: number,
    depth: number,
    floor: number,
    beta: number,
    count: number,
    hint: number,
  ): number {
    const { board, order } = this;
    const mayReduce = depth >= 3 && !board.mustCapture;
    let alpha = floor;
    let best = -UNBOUNDED;
    let bestCode = hint;
    const kept = order.rank(board, height, count, hint, true);
    const enough = beta - floor === 1 && !board.mustCapture ? enoughMoves(depth) : kept;
    for (let tried = 0; tried < kept && (tried < enough || isDecisive(best)); tried++) {
      const move = order.next(height, tried, kept);
      const reduction = mayReduce && board.gain(move) === 0 ? reductionOf(tried, depth) : 0;
      const score = this.scoreMove(move, tried, height, depth - 1, reduction, alpha, beta);
      if (score > best) best = score;
      if (score <= alpha) continue;
      alpha = score;
      bestCode = board.code(move);
      if (score < beta) continue;
      order.noteRefutation(board, height, tried, depth);
      break;
    }
    const bound = best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST;
    const score = delayed(best, -height);
    this.table.store(
      board.key(),
      board.checkKey(),
      bestCode,
      score,
      bound,
      depth,
      board.pliesLeft(),
    );
    return best;
  }

  /** Whether a cheap look shows the side to move so far above beta that a full one is wasted. */
  private isFarAhead(height: number, depth: number, beta: number): boolean {
    const { board, judge } = this;
    if (!judge.hasSpareMoves) {
      if (depth < 3) return false;
      const bar = beta + MARGIN_PER_PLY * depth;
      return this.score(height, ((depth * 2) / 5) | 0, bar - 1, bar) >= bar;
    }
    if (judge.isThreatened() || judge.evaluate() < beta) return false;
    board.pass();
    const score = -this.score(height + 1, depth - 3, -beta, 1 - beta);
    board.unmake();
    return score >= beta;
  }

  /** Plays out captures, and answers one threat, so that only a quiet position is evaluated. */
  private settle(height: number, floor: number, beta: number, mayAnswer: boolean): number {
    const { board, judge, order } = this;
    this.budget.spendNode();
    const count = board.generate();
    if (count === 0) return height - WIN;
    const pliesLeft = board.pliesLeft();
    if (pliesLeft === 0 || board.repeats()) return DRAW;
    if (height >= this.sight) return this.estimate(pliesLeft);

    const answers = mayAnswer && !board.mustCapture && judge.isThreatened();
    let best = answers || board.mustCapture ? -UNBOUNDED : this.estimate(pliesLeft);
    if (best >= beta) return best;
    const kept = order.rank(board, height, count, NO_MOVE, answers);
    for (let tried = 0; tried < kept && best < beta; tried++) {
      board.make(order.next(height, tried, kept));
      const score = -this.settle(height + 1, -beta, -Math.max(floor, best), mayAnswer && !answers);
      board.unmake();
      if (score > best) best = score;
    }
    return best;
  }

  private estimate(pliesLeft: number): number {
    const score = this.judge.evaluate();
    return pliesLeft >= FADING_PLIES ? score : ((score * pliesLeft) / FADING_PLIES) | 0;
  }
}

/** Near the leaves of a wide tree, the moves that rank last are not worth a look. */
const enoughMoves = (depth: number): number => 8 + 8 * depth * depth;

function reductionOf(tried: number, depth: number): number {
  if (tried < 3) return 0;
  return tried >= 8 && depth >= 5 ? 2 : 1;
}
