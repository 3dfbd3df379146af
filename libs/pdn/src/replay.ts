import type { MoveRefusal, PlayedMove, Position } from '@crownhead/rules';
import type { Step, Written } from './draft.js';
import { type PdnWarning, quote, refuse, type Refused } from './faults.js';
import { PDN_LIMITS } from './limits.js';
import { SQUARES } from './patterns.js';
import { isDrawn, playOn, type Rules } from './play-on.js';
import { readSetup } from './setup.js';

/** One way to read a main line, as far as it has been followed. */
export interface Reading {
  readonly ok: true;
  position: Position;
  /** The last position that was set up, and the moves since. */
  fen: string | undefined;
  moves: string[];
  plies: number;
  warnings: PdnWarning[];
}

/** Needs no respelling for the rules. */
const PLAIN_MOVE = /^[a-i]?\d+(?:[-x][a-i]?\d+)+$/;

const squaresOf = (move: Written): string[] => move.text.toLowerCase().match(SQUARES) ?? [];
const spelled = (move: Written) =>
  PLAIN_MOVE.test(move.text) ? move.text : squaresOf(move).join('-');

/** Plays a game's main line by the rules. */
export class Replay {
  private readingsLeft: number = PDN_LIMITS.readings;

  constructor(
    private readonly rules: Rules,
    private readonly steps: readonly Step[],
  ) {}

  run(): Reading | Refused {
    const position = this.rules.variant.start(this.rules.options);
    return this.follow(
      { ok: true, position, fen: undefined, moves: [], plies: 0, warnings: [] },
      0,
    );
  }

  private follow(reading: Reading, from: number): Reading | Refused {
    for (let index = from; index < this.steps.length; index++) {
      const step = this.steps[index]!;
      if (step.kind === 'setup') {
        const refused = this.setUp(reading, index);
        if (refused) return refused;
        continue;
      }
      if (isDrawn(reading.position)) this.playPastDraw(reading, step);

      const jumps = this.joinJumps(reading.position, index);
      const played = jumps?.played ?? reading.position.play(spelled(step));
      if (jumps) index = jumps.lastIndex;
      if (played.ok) advance(reading, played);
      else if (played.code === 'ambiguous_move') return this.settle(reading, index, played);
      else return refuseMove(reading, step, played);
    }
    return reading;
  }

  /**
   * Some sites write each jump as a move. The opponent has no piece where a move has just ended, so
   * a move from that square can only be the same capture going on.
   */
  private joinJumps(position: Position, first: number) {
    let lastIndex = first;
    while (continues(this.steps[lastIndex]!, this.steps[lastIndex + 1])) lastIndex++;
    if (lastIndex === first) return undefined;
    const route = this.steps
      .slice(first, lastIndex + 1)
      .flatMap((jump, place) => squaresOf(jump).slice(place === 0 ? 0 : 1));
    const played = position.play(route.join('x'));
    return played.ok ? { played, lastIndex } : undefined;
  }

  /** A capture given by its ends stands if the later moves allow exactly one of its candidates. */
  private settle(reading: Reading, index: number, refusal: MoveRefusal): Reading | Refused {
    const step = this.steps[index]!;
    const outcomes: (Reading | Refused)[] = [];
    for (const candidate of refusal.candidates ?? []) {
      if (this.readingsLeft-- <= 0) return refuseMove(reading, step, refusal);
      const branch = { ...reading, moves: [...reading.moves], warnings: [...reading.warnings] };
      advance(branch, reading.position.play(candidate) as PlayedMove);
      outcomes.push(this.follow(branch, index + 1));
    }
    const open = outcomes.filter((end) => end.ok || end.error.code === 'ambiguous_move');
    if (open.length > 0) return open.length === 1 ? open[0]! : refuseMove(reading, step, refusal);
    return (outcomes as Refused[]).reduce((furthest, other) =>
      other.error.ply > furthest.error.ply ? other : furthest,
    );
  }

  private playPastDraw(reading: Reading, { line }: Step): void {
    const message = `Crownhead would have drawn the game after ply ${reading.plies} (${reading.position.outcome?.reason})`;
    warnOnce(reading, { code: 'played_past_draw', message, line });
    reading.position = playOn(this.rules, reading.position);
  }

  private setUp(reading: Reading, index: number): Refused | undefined {
    const { text, line } = this.steps[index]!;
    const next = this.steps[index + 1];
    const { plies } = reading;
    const before = plies > 0 ? reading.position : undefined;
    const setup = readSetup(this.rules, text, before, (position) => mayPlay(position, next));
    if (!setup.ok) return refuse(setup.code, setup.message, line, before ? plies + 1 : 0);

    const { position, crowned } = setup;
    if (crowned.length > 0) {
      const message = `a man on its far row is read as a king: ${crowned.join(', ')}`;
      warnOnce(reading, { code: 'man_crowned', message, line });
    }
    if (before) {
      const message = `a new position is set up after ply ${plies}`;
      warnOnce(reading, { code: 'position_set_up', message, line });
    }
    Object.assign(reading, { position, fen: position.fen(), moves: [] });
    return undefined;
  }
}

function continues(move: Step, next: Step | undefined): boolean {
  if (next?.kind !== 'move') return false;
  // Nearly every pair fails this cheap test: the last character of one is in the other's start.
  if (!next.text.slice(0, 3).includes(move.text.at(-1)!)) return false;
  return squaresOf(move).at(-1)?.replace(/^0/, '') === squaresOf(next)[0]?.replace(/^0/, '');
}

function mayPlay(position: Position, move: Step | undefined): boolean {
  if (move?.kind !== 'move') return false;
  const played = position.play(spelled(move));
  return played.ok || played.code === 'ambiguous_move';
}

function advance(reading: Reading, { move, position }: PlayedMove): void {
  reading.moves.push(move);
  reading.position = position;
  reading.plies++;
}

function warnOnce({ warnings }: Reading, warning: PdnWarning): void {
  if (!warnings.some(({ code }) => code === warning.code)) warnings.push(warning);
}

function refuseMove({ plies }: Reading, { text, line }: Step, refusal: MoveRefusal): Refused {
  const { code, message, candidates } = refusal;
  const { error } = refuse(code, `${quote(text)}: ${message}`, line, plies + 1);
  return { ok: false, error: candidates ? { ...error, candidates } : error };
}
