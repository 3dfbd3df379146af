import type { History } from '../history.js';
import type { TreeWalk } from '../search-board.js';
import { repeatsIn, stirCheckKey, stirKey } from '../search-line.js';
import { opponentOf, type Side } from '../variant.js';
import { countSquares } from './bits.js';
import { MoveList } from './move-list.js';
import { Placement } from './placement.js';
import type { DraughtsGame } from './position.js';
import type { DraughtsRules } from './rules.js';

/** One height of the line in hand. It is reused by every line that gets so far. */
class Ply {
  readonly moves = new MoveList();
  mustCapture = false;
  quietSince = 0;

  constructor(
    readonly placement: Placement,
    public history: History<Placement>,
    public endingCounter = 0,
  ) {}
}

export class DraughtsBoard implements TreeWalk {
  readonly family = 'draughts';
  readonly rules: DraughtsRules;
  private readonly line: Ply[];
  private ply: Ply;
  private height = 0;

  constructor(
    private readonly game: DraughtsGame,
    history: History<Placement>,
    endingCounter: number,
  ) {
    this.rules = game.rules;
    this.ply = new Ply(history.placement, history, endingCounter);
    this.line = [this.ply];
  }

  get placement(): Readonly<Placement> {
    return this.ply.placement;
  }

  get turn(): Side {
    return this.ply.placement.turn;
  }

  get mustCapture(): boolean {
    return this.ply.mustCapture;
  }

  generate(): number {
    const { ply } = this;
    ply.mustCapture = this.game.generator.generate(ply.placement, ply.moves);
    return ply.moves.length;
  }

  /** Like `generate`, but as if nothing could be captured. */
  generateSteps(): number {
    const { ply } = this;
    this.game.generator.generateSteps(ply.placement, ply.moves);
    ply.mustCapture = false;
    return ply.moves.length;
  }

  code(move: number): number {
    const { moves } = this.ply;
    return ((moves.from(move) + 1) << 6) | moves.to(move);
  }

  /** One for a man, and two for a king. */
  gain(move: number): number {
    const { mustCapture, moves, placement } = this.ply;
    if (!mustCapture) return 0;
    const lo = moves.takenLo(move);
    const hi = moves.takenHi(move);
    return countSquares(lo, hi) + countSquares(lo & placement.kingsLo, hi & placement.kingsHi);
  }

  write(move: number): string {
    // A copy, because the search changes its placements.
    return this.game.moves.load(Object.assign(new Placement(), this.ply.placement)).write(move);
  }

  make(move: number): void {
    const { placement, moves, mustCapture, history, endingCounter, quietSince } = this.ply;
    const isQuiet = !mustCapture && placement.isKing(moves.from(move));
    const next = this.climb();
    next.placement.setAfter(this.rules.grid, placement, moves, move);
    next.history = history.after(next.placement, isQuiet);
    next.quietSince = isQuiet ? quietSince : this.height;
    next.endingCounter = this.game.endings.after(endingCounter, placement, next.placement);
  }

  pass(): void {
    const { ownLo, ownHi, enemyLo, enemyHi, kingsLo, kingsHi } = this.ply.placement;
    this.suppose(enemyLo, enemyHi, ownLo, ownHi, kingsLo, kingsHi);
  }

  /** Goes to any position of kings alone, as if by a move. */
  supposeKings(ownLo: number, ownHi: number, enemyLo: number, enemyHi: number): void {
    this.suppose(ownLo, ownHi, enemyLo, enemyHi, ownLo | enemyLo, ownHi | enemyHi);
  }

  unmake(): void {
    this.ply = this.line[--this.height]!;
  }

  pliesLeft(): number {
    const { history, endingCounter } = this.ply;
    const endingLeft = this.game.endings.pliesLeft(endingCounter);
    return history.drawCounter(this.rules.quietPlies, endingLeft).pliesLeft;
  }

  repeats(): boolean {
    return repeatsIn(this.line, this.height);
  }

  key(): number {
    return hash(this.ply.placement, stirKey);
  }

  checkKey(): number {
    return hash(this.ply.placement, stirCheckKey);
  }

  private suppose(
    ownLo: number,
    ownHi: number,
    enemyLo: number,
    enemyHi: number,
    kingsLo: number,
    kingsHi: number,
  ): void {
    const { turn } = this;
    const { history } = this.ply;
    const next = this.climb();
    const { placement } = next;
    placement.ownLo = ownLo;
    placement.ownHi = ownHi;
    placement.enemyLo = enemyLo;
    placement.enemyHi = enemyHi;
    placement.kingsLo = kingsLo;
    placement.kingsHi = kingsHi;
    placement.turn = opponentOf(turn);
    next.history = history.after(placement, false);
    next.quietSince = this.height;
    next.endingCounter = 0;
  }

  private climb(): Ply {
    this.ply = this.line[++this.height] ??= new Ply(new Placement(), this.ply.history);
    return this.ply;
  }
}

function hash(placement: Placement, stir: (hash: number, word: number) => number): number {
  const { ownLo, ownHi, enemyLo, enemyHi, kingsLo, kingsHi, turn } = placement;
  const own = stir(stir(turn === 'first' ? 0x3779b97f : 0x1f123bb5, ownLo), ownHi);
  return stir(stir(stir(stir(own, enemyLo), enemyHi), kingsLo), kingsHi);
}
