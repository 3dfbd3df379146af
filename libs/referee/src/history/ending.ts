import { readClock } from '@crownhead/clocks';
import {
  type ClockArithmetic,
  type EndingExplained,
  type EventOf,
  toInstant,
} from '@crownhead/contracts';
import { opponentOf, type Position } from '@crownhead/rules';
import { lateFrom } from '../decide.js';
import type { GameState } from '../state.js';
import { deadlineOf } from '../turn.js';
import { nameOf, secondsText } from './words.js';

/** A position, and the event that reached it. */
export interface Landmark {
  readonly seq: number;
  readonly position: Position;
}

type Facts = Omit<EndingExplained, 'explanation'>;

const COUNTED = {
  quiet_plies: 'the limit on plies without progress',
  ending_limit: 'the limit for the material that was left',
  ply_limit: "the limit on a game's length",
};

function arithmeticOf(state: GameState, turnStartedAt: number): ClockArithmetic {
  const { turn, position, setup } = state;
  const { clocks, running } = turn;
  const control = setup.timeControl;
  return {
    side: position.turn,
    ply: position.ply + 1,
    turnStartedAt: toInstant(turnStartedAt),
    had:
      clocks && running && control.kind !== 'none' ? readClock(control, clocks[running], 0) : null,
    allowanceMs: turn.allowanceMs,
    outageMs: turn.startedAt - turnStartedAt,
    deadline: toInstant(deadlineOf(turn)),
    graceMs: lateFrom(state) - deadlineOf(turn),
    flagFellAt: toInstant(lateFrom(state)),
  };
}

/** A position tells only its nearest counter, so another may have hidden the start of this one. */
function spentCounter(line: readonly Landmark[]): Facts['counter'] {
  const counters = line.map(({ position }) => position.drawCounter());
  const lastPly = line.length - 1;
  const [atStart, atEnd] = [counters[0], counters[lastPly]];
  if (!atStart || !atEnd) return null;
  const { rule } = atEnd;
  const fromPly = {
    ply_limit: 0,
    quiet_plies: lastPly - atStart.pliesLeft,
    ending_limit: counters.findIndex(
      (counter, ply) => counter.rule === rule && ply + counter.pliesLeft === lastPly,
    ),
  }[rule];
  return { rule, fromPly, plies: lastPly - fromPly };
}

function clockText(name: string, clock: ClockArithmetic): string {
  const { had, ply, turnStartedAt, allowanceMs, outageMs, graceMs, flagFellAt } = clock;
  const periods = had?.periods === 1 ? '1 period' : `${had?.periods} periods`;
  const parts = had?.periods
    ? ` (${secondsText(had.mainMs)} of main time and ${periods} of ${secondsText(had.periodMs)})`
    : '';
  return (
    `${name} had ${secondsText(allowanceMs)}${parts} for ply ${ply}, from ${turnStartedAt}. ` +
    `With ${secondsText(outageMs)} of outage credit and ${secondsText(graceMs)} of grace for lag, ` +
    `the flag fell at ${flagFellAt}.`
  );
}

function sentenceFor(facts: Facts, state: GameState): string {
  const { winner, reason, repetition, counter, clock, ruling } = facts;
  const victor = winner && nameOf(state, winner);
  const loser = winner && nameOf(state, opponentOf(winner));
  if (ruling) {
    const drawn = reason === 'stopped' ? 'with no result' : 'as a draw';
    return `An admin ended the game ${victor ? `as a win for ${victor}` : drawn} (${ruling.reason}).`;
  }
  if (clock) {
    const name = nameOf(state, clock.side);
    const missed = reason === 'abandoned' ? 'abandoned it' : 'made no first move';
    const outcome = victor ? `${name} lost on time.` : `The game was aborted: ${name} ${missed}.`;
    return `${outcome} ${clockText(name, clock)}`;
  }
  if (repetition)
    return `Drawn by repetition: the same position stood after plies ${repetition.plies.join(', ')}.`;
  if (counter)
    return `Drawn: ${COUNTED[counter.rule]} ran out, ${counter.plies} plies after ply ${counter.fromPly}.`;
  const score = state.position.score();
  switch (reason) {
    case 'resignation':
      return `${victor} won: ${loser} resigned.`;
    case 'agreement':
      return 'The players agreed to a draw.';
    case 'no_moves':
      return `${victor} won: ${loser} had no move left.`;
    case 'zero_captured':
      return `${victor} won by taking the 0.`;
    case 'points':
      return `${victor} won on points, with ${winner && score?.[winner]}.`;
    default:
      return `The game ended: ${reason}.`;
  }
}

/** `state` is the game after the event. */
export function explainEnding(
  { seq, at, actor, data }: EventOf<'GameEnded'>,
  state: GameState,
  line: readonly Landmark[],
  turnStartedAt: number,
): EndingExplained {
  const { winner, reason, repeatedPlies: plies, correctionReason } = data;
  const ranOut = reason === 'timeout' || reason === 'no_first_move' || reason === 'abandoned';
  const facts: Facts = {
    ...{ seq, at, winner, reason },
    repetition: plies
      ? { fen: state.position.fen(), plies, seqs: plies.flatMap((ply) => line[ply]?.seq ?? []) }
      : null,
    counter: reason in COUNTED ? spentCounter(line) : null,
    clock: ranOut ? arithmeticOf(state, turnStartedAt) : null,
    ruling: correctionReason ? { seq, at, actor, reason: correctionReason } : null,
    voiding: null,
  };
  return { ...facts, explanation: sentenceFor(facts, state) };
}

export const withVoiding = (
  ending: EndingExplained,
  { seq, at, actor, data: { reason } }: EventOf<'GameVoided'>,
): EndingExplained => ({
  ...ending,
  voiding: { seq, at, actor, reason },
  explanation: `${ending.explanation} An admin has since voided the result (${reason}).`,
});
