import { illegalMove } from '../refusals.js';
import type { MoveRefusal } from '../variant.js';
import { listSquares } from './bits.js';
import type { Generator } from './generator.js';
import { MoveList } from './move-list.js';
import { Placement } from './placement.js';
import type { DraughtsRules } from './rules.js';

interface Route {
  readonly move: number;
  readonly squares: readonly number[];
}

const startsWith = (squares: readonly number[], start: readonly number[]) =>
  start.every((square, place) => squares[place] === square);

/** The moves of one placement at a time, matched with their text. `load` forgets the last. */
export class LegalMoves {
  private placement = new Placement();
  private mustCapture = false;
  private routes: Route[] = [];
  private readonly list = new MoveList((move, route, jumps) =>
    this.routes.push({ move, squares: route.slice(0, jumps + 1) }),
  );

  constructor(
    private readonly rules: DraughtsRules,
    private readonly generator: Generator,
  ) {}

  load(placement: Placement): this {
    this.placement = placement;
    this.routes = [];
    this.mustCapture = this.generator.generate(placement, this.list);
    return this;
  }

  /** The legal move that a text means. */
  read(text: string): number | MoveRefusal {
    const squares = this.rules.grid.names.readMove(text);
    if (!Array.isArray(squares)) return squares;
    const { placement, rules } = this;
    const from = squares[0]!;
    if (placement.sideAt(from) !== placement.turn)
      return illegalMove(
        `${rules.colours[placement.turn]} has no piece on ${rules.grid.names.nameOf(from)}`,
      );
    return this.mustCapture ? this.matchCapture(squares) : this.matchStep(squares);
  }

  write(move: number): string {
    const { names } = this.rules.grid;
    return this.mustCapture
      ? names.writeCapture(this.routes.find((route) => route.move === move)!.squares)
      : names.writeStep(this.list.from(move), this.list.to(move));
  }

  writeAll(): string[] {
    const { list } = this;
    return Array.from({ length: list.length }, (_, move) => move)
      .sort((one, other) => list.from(one) - list.from(other) || list.to(one) - list.to(other))
      .map((move) => this.write(move));
  }

  capturers(): string[] {
    const starts = new Set(this.routes.map(({ squares }) => squares[0]!));
    return [...starts].map((square) => this.rules.grid.names.nameOf(square));
  }

  captured(move: number): string[] | undefined {
    if (!this.mustCapture) return undefined;
    const { names } = this.rules.grid;
    const squares = listSquares(this.list.takenLo(move), this.list.takenHi(move));
    return squares.map((square) => names.nameOf(square));
  }

  isQuiet(move: number): boolean {
    return !this.mustCapture && this.placement.isKing(this.list.from(move));
  }

  placementAfter(move: number): Placement {
    return new Placement().setAfter(this.rules.grid, this.placement, this.list, move);
  }

  private matchStep(squares: readonly number[]): number | MoveRefusal {
    if (squares.length > 2) return illegalMove('there is nothing to capture');
    const from = squares[0]!;
    const to = squares[1]!;
    const move = this.list.find(from, to, 0, 0);
    if (move < this.list.length) return move;

    const { grid } = this.rules;
    if (!grid.areNeighbours(from, to))
      return illegalMove('with nothing to capture, a piece moves one square diagonally');
    return illegalMove(
      this.placement.sideAt(to)
        ? `${grid.names.nameOf(to)} is occupied`
        : 'a man moves only forward',
    );
  }

  private matchCapture(given: readonly number[]): number | MoveRefusal {
    const begun = this.routes.filter(({ squares }) => startsWith(squares, given));
    const whole = begun.find(({ squares }) => squares.length === given.length);
    if (whole) return whole.move;

    const byEnds = this.routes.filter(
      ({ squares }) => given.length === 2 && squares[0] === given[0] && squares.at(-1) === given[1],
    );
    const [fitting] = byEnds;
    if (fitting)
      return byEnds.every(({ move }) => move === fitting.move)
        ? fitting.move
        : this.refuse('ambiguous_move', 'more than one capture has those ends', byEnds);
    if (begun.length > 0)
      return this.refuse('capture_required', 'a capture that can go on must go on', begun);
    const isStep = given.length === 2 && this.rules.grid.areNeighbours(given[0]!, given[1]!);
    return isStep
      ? this.refuse('capture_required', 'a capture is compulsory', this.routes)
      : this.refuse('illegal_move', 'no capture goes that way, and one is compulsory', this.routes);
  }

  private refuse(code: MoveRefusal['code'], rule: string, routes: readonly Route[]): MoveRefusal {
    const candidates = [...new Set(routes.map(({ move }) => this.write(move)))];
    return { ok: false, code, message: `${rule}: ${candidates.join(' or ')}`, candidates };
  }
}
