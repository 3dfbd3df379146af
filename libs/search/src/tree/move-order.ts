import type { SearchBoard } from '@crownhead/rules';
import { MAX_HEIGHT } from './scores.js';

/** Far above what play reaches. Past it, moves below the root go unsearched. */
const MAX_MOVES = 512;
const MAX_MERIT = 1 << 14;
const KILLER = 2 * MAX_MERIT;
const CAPTURE = 3 * MAX_MERIT;
const HINTED = 4 * MAX_MERIT;

const SIDE_CODES = 1 << 16;
const slotOf = (board: SearchBoard, move: number) =>
  board.code(move) + (board.turn === 'first' ? 0 : SIDE_CODES);

/**
 * Guesses which moves are best, since alpha-beta is quickest when they come first: the table's
 * move, captures by size, the last refutation at this height, then those that have refuted most.
 */
export class MoveOrder {
  /** For each height, its moves, each packed under its rank. */
  private readonly queues = new Int32Array(MAX_HEIGHT * MAX_MOVES);
  private readonly killers = new Int32Array(MAX_HEIGHT);
  private readonly merits = new Int16Array(2 * SIDE_CODES);

  forget(): void {
    this.killers.fill(0);
    this.merits.fill(0);
  }

  /** Queues the moves that the board has generated, and returns how many it kept. */
  rank(board: SearchBoard, height: number, count: number, hint: number, steps: boolean): number {
    const start = height * MAX_MOVES;
    let kept = 0;
    for (let move = 0; move < Math.min(count, MAX_MOVES); move++) {
      const gain = board.gain(move);
      if (gain === 0 && !steps) continue;
      const code = board.code(move);
      let rank: number;
      if (code === hint) rank = HINTED;
      else if (gain > 0) rank = CAPTURE + gain;
      else if (code === this.killers[height]) rank = KILLER;
      else rank = this.merits[slotOf(board, move)]!;
      this.queues[start + kept++] = rank * MAX_MOVES + move;
    }
    return kept;
  }

  /** The best move not yet tried. Most positions are left after one, so nothing is sorted. */
  next(height: number, tried: number, count: number): number {
    const { queues } = this;
    const start = height * MAX_MOVES;
    const front = start + tried;
    let best = front;
    for (let at = front + 1; at < start + count; at++) if (queues[at]! > queues[best]!) best = at;
    const packed = queues[best]!;
    queues[best] = queues[front]!;
    queues[front] = packed;
    return packed & (MAX_MOVES - 1);
  }

  /** Credits the move last given by `next`, at the cost of those tried before it. */
  noteRefutation(board: SearchBoard, height: number, tried: number, depth: number): void {
    const start = height * MAX_MOVES;
    const refutation = this.queues[start + tried]! & (MAX_MOVES - 1);
    if (board.gain(refutation) > 0) return;
    this.killers[height] = board.code(refutation);
    const credit = Math.min(32 * depth * depth, MAX_MERIT / 8);
    this.adjust(slotOf(board, refutation), credit);
    for (let at = start; at < start + tried; at++)
      this.adjust(slotOf(board, this.queues[at]! & (MAX_MOVES - 1)), -credit);
  }

  /** Old credit decays as new comes in, which keeps a merit within its limit. */
  private adjust(slot: number, credit: number): void {
    const merit = this.merits[slot]!;
    this.merits[slot] = merit + credit - (merit * Math.abs(credit)) / MAX_MERIT;
  }
}
