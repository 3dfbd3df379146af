import { illegalMove } from '../refusals.js';
import type { MoveDetail, MoveRefusal } from '../variant.js';
import { listSquares } from './bits.js';
import { explainOutranked, explainStep, landsBehindSamePiece } from './explain.js';
import type { Generator } from './generator.js';
import { MoveList, type Route } from './move-list.js';
import { Placement } from './placement.js';
import { abbreviates, isSameRoute, passesThrough, startsWith } from './route-shapes.js';
import type { DraughtsRules } from './rules.js';

const MAX_MOVES_IN_A_MESSAGE = 4;

/** The moves of one placement at a time, matched with their text. `load` forgets the last. */
export class LegalMoves {
  private placement = new Placement();
  private mustCapture = false;
  /** Of every whole capture, legal or outranked. */
  private routes: Route[] = [];
  /** The move that each legal route plays. */
  private readonly movesByRoute = new Map<Route, number>();
  /** For each capture, the first route found: the one that is written. */
  private writtenRoutes: Route[] = [];
  private readonly list = new MoveList((route) => this.routes.push(route));
  private readonly steps = new MoveList();

  constructor(
    private readonly rules: DraughtsRules,
    private readonly generator: Generator,
  ) {}

  /** The placement must never change, since loading it again costs nothing. */
  load(placement: Placement): this {
    if (placement === this.placement) return this;
    const { list, movesByRoute } = this;
    this.placement = placement;
    this.routes = [];
    this.writtenRoutes = [];
    if (movesByRoute.size > 0) movesByRoute.clear();
    this.mustCapture = this.generator.generate(placement, list);
    for (const route of this.routes) {
      const { squares, takenLo, takenHi, crownsOnTheWay } = route;
      const move = list.find(squares[0]!, squares.at(-1)!, takenLo, takenHi, crownsOnTheWay);
      if (move === list.length) continue;
      movesByRoute.set(route, move);
      this.writtenRoutes[move] ??= route;
    }
    return this;
  }

  /** The legal move that a text means. */
  read(text: string): number | MoveRefusal {
    const { placement, rules } = this;
    const squares = rules.grid.names.readMove(text);
    if (!Array.isArray(squares)) return squares;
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
      ? names.writeCapture(this.writtenRoutes[move]!.squares)
      : names.writeStep(this.list.from(move), this.list.to(move));
  }

  writeAll(): string[] {
    return this.writeInOrder(Array.from({ length: this.list.length }, (_, move) => move));
  }

  capturers(): string[] {
    return this.nameInOrder([...new Set(this.writtenRoutes.map(({ squares }) => squares[0]!))]);
  }

  captured(move: number): string[] | undefined {
    if (!this.mustCapture) return undefined;
    return this.nameInOrder(listSquares(this.list.takenLo(move), this.list.takenHi(move)));
  }

  describeRoutes(): MoveDetail[] {
    const { grid } = this.rules;
    const named = (squares: readonly number[]) => squares.map((each) => grid.names.nameOf(each));
    return Array.from(this.movesByRoute, ([route, move]) => ({
      move: this.write(move),
      path: named(route.squares),
      captured: named(this.takenInOrder(route)),
    }));
  }

  isQuiet(move: number): boolean {
    return !this.mustCapture && this.placement.isKing(this.list.from(move));
  }

  placementAfter(move: number): Placement {
    return new Placement().setAfter(this.rules.grid, this.placement, this.list, move);
  }

  private takenInOrder({ squares, takenLo, takenHi }: Route): number[] {
    // A Thai king may cross the square of a piece that it took earlier.
    const standing = new Set(listSquares(takenLo, takenHi));
    return squares.slice(1).map((landing, jump) => {
      const crossed = this.rules.grid.path(squares[jump]!, landing)!;
      const taken = crossed.find((square) => standing.has(square))!;
      standing.delete(taken);
      return taken;
    });
  }

  private matchStep(squares: readonly number[]): number | MoveRefusal {
    if (squares.length > 2) return illegalMove('there is nothing to capture');
    const from = squares[0]!;
    const to = squares[1]!;
    const move = this.list.find(from, to, 0, 0);
    return move < this.list.length
      ? move
      : illegalMove(explainStep(this.rules, this.placement, from, to));
  }

  private matchCapture(given: readonly number[]): number | MoveRefusal {
    // A whole route is never short for another, or a single jump might have no spelling.
    const [whole] = this.legalMovesWhere((route) => isSameRoute(route, given));
    if (whole !== undefined) return whole;

    // Three squares that follow a route jump by jump mean that route, and leave nothing out.
    const isLiteral =
      given.length > 2 && this.routes.some(({ squares }) => startsWith(squares, given));
    const fitting = isLiteral ? [] : this.legalMovesWhere((route) => abbreviates(route, given));
    if (fitting.length === 1) return fitting[0]!;
    if (fitting.length === 0) return this.refuseCapture(given);
    const shared = given.length === 2 ? 'ends' : 'squares';
    return this.refuse('ambiguous_move', `more than one capture has those ${shared}`, fitting);
  }

  private refuseCapture(given: readonly number[]): MoveRefusal {
    const { rules, placement, routes, writtenRoutes } = this;
    const all = writtenRoutes.map((_, move) => move);
    const required = (rule: string, moves = all) =>
      this.refuse('capture_required', rule, moves.length > 0 ? moves : all);
    if (this.isStep(given)) return required('a capture is compulsory');

    const outranked = routes.find(
      (route) => !this.movesByRoute.has(route) && abbreviates(route.squares, given),
    );
    const stopsEarly = (route: readonly number[]) => passesThrough(route.slice(0, -1), given);
    const begun = this.legalMovesWhere(stopsEarly);
    if (outranked && (begun.length === 0 || isSameRoute(outranked.squares, given)))
      return required(explainOutranked(rules, outranked, writtenRoutes[0]!));
    if (routes.some(({ squares }) => stopsEarly(squares)))
      return required('a capture that can go on must go on', begun);

    const misses = (route: Route) => landsBehindSamePiece(rules, placement, route, given);
    if (routes.some(misses))
      return required(
        'a king must land where it can capture again',
        this.movesOf(routes.filter(misses)),
      );
    return illegalMove(
      `no capture goes that way, and one is compulsory: ${listed(this.writeInOrder(all))}`,
    );
  }

  private isStep(given: readonly number[]): boolean {
    const { steps } = this;
    this.generator.generateSteps(this.placement, steps);
    return given.length === 2 && steps.find(given[0]!, given[1]!, 0, 0) < steps.length;
  }

  private legalMovesWhere(fits: (route: readonly number[]) => boolean): number[] {
    return this.movesOf(this.routes.filter(({ squares }) => fits(squares)));
  }

  private movesOf(routes: readonly Route[]): number[] {
    const moves = new Set(routes.map((route) => this.movesByRoute.get(route)));
    return [...moves].filter((move) => move !== undefined);
  }

  private refuse(code: MoveRefusal['code'], rule: string, moves: number[]): MoveRefusal {
    const candidates = this.writeInOrder(moves);
    return { ok: false, code, message: `${rule}: ${listed(candidates)}`, candidates };
  }

  private writeInOrder(moves: number[]): string[] {
    const { list } = this;
    const { grid } = this.rules;
    const keyOf = (move: number) =>
      grid.numberOf(list.from(move)) * 64 + grid.numberOf(list.to(move));
    return moves.sort((one, other) => keyOf(one) - keyOf(other)).map((move) => this.write(move));
  }

  private nameInOrder(squares: number[]): string[] {
    const { grid } = this.rules;
    return squares
      .sort((one, other) => grid.numberOf(one) - grid.numberOf(other))
      .map((square) => grid.names.nameOf(square));
  }
}

function listed(moves: readonly string[]): string {
  const more = moves.length - MAX_MOVES_IN_A_MESSAGE;
  return [...moves.slice(0, MAX_MOVES_IN_A_MESSAGE), ...(more > 0 ? [`${more} more`] : [])].join(
    ' or ',
  );
}
