import { type PdnError, type PdnErrorCode, quote, refuse } from './faults.js';
import { PDN_LIMITS } from './limits.js';
import type { Place } from './scanner.js';

export interface Written {
  readonly text: string;
  readonly line: number;
}

export interface Step extends Written {
  readonly kind: 'move' | 'setup';
}

export interface WrittenTag extends Written {
  readonly name: string;
}

/** Tags that decide how a game is judged, so that two values for one of them cannot be let by. */
const DECISIVE_TAGS = ['fen', 'gametype', 'variant', 'result'];

/** What a game says, before any rules are applied: its tags and its main line. */
export class Draft {
  /** By name in lower case. */
  readonly tags = new Map<string, WrittenTag>();
  readonly steps: Step[] = [];
  place: Exclude<Place, 'between'> = 'tags';
  plies = 0;
  terminator: Written | undefined;
  /** The first one. */
  error: PdnError | undefined;
  /** The line of each variation that is still open. */
  private readonly variations: number[] = [];
  private numberWithoutMove: Written | undefined;

  constructor(
    readonly line: number,
    readonly offset: number,
  ) {}

  get inVariation(): boolean {
    return this.variations.length > 0;
  }

  fail(code: PdnErrorCode, message: string, line: number): void {
    this.error ??= refuse(code, message, line, this.place === 'moves' ? this.plies + 1 : 0).error;
  }

  addTag(tag: WrittenTag): void {
    const { name, text, line } = tag;
    const key = name.toLowerCase();
    const earlier = this.tags.get(key);
    if (earlier && earlier.text !== text && DECISIVE_TAGS.includes(key))
      this.fail('conflicting_tags', `${name} is ${quote(earlier.text)} and ${quote(text)}`, line);
    else if (!earlier && this.tags.size === PDN_LIMITS.tags)
      this.fail('limit_exceeded', `a game has at most ${PDN_LIMITS.tags} tags`, line);
    else this.tags.set(key, tag);
  }

  addNumber(number: Written): void {
    this.numberWithoutMove = number;
  }

  /** An ellipsis stands in for a move, as in `1. ... 7-12`. */
  addEllipsis(): void {
    this.numberWithoutMove = undefined;
  }

  addStep(step: Step): void {
    this.numberWithoutMove = undefined;
    if (this.inVariation) return;
    if (this.steps.length === PDN_LIMITS.plies)
      return this.fail('limit_exceeded', `a game has at most ${PDN_LIMITS.plies} plies`, step.line);
    this.steps.push(step);
    if (step.kind === 'move') this.plies++;
  }

  openVariation(line: number): void {
    const most = PDN_LIMITS.variationDepth;
    if (this.variations.length < most) this.variations.push(line);
    else this.fail('limit_exceeded', `variations nest at most ${most} deep`, line);
  }

  closeVariation(line: number): void {
    if (this.variations.pop() === undefined)
      this.fail('unexpected_text', 'this ) closes no variation', line);
  }

  finish(): void {
    const [outermost] = this.variations;
    if (outermost !== undefined)
      this.fail('unclosed_variation', 'the variation that opens here has no closing )', outermost);
    const number = this.numberWithoutMove;
    if (number) this.fail('missing_move', `no move follows ${quote(number.text)}`, number.line);
  }
}
