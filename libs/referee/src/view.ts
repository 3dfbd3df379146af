import { readClock } from '@crownhead/clocks';
import {
  abortReason,
  type Game,
  type GameEnding,
  type GameEvent,
  toInstant,
} from '@crownhead/contracts';
import type { Side } from '@crownhead/rules';
import type { GameState } from './state.js';
import { creditDueMs, deadlineOf, type Moment, type Turn } from './turn.js';

/** All of a game's view that does not change between events, as plain data. */
export interface Snapshot {
  readonly game: Omit<Game, 'clock'>;
  readonly turn: Turn;
  readonly endedAt: number | null;
}

type Verdict = Pick<Game, 'status' | 'result' | 'abortReason'>;

const isAbort = (reason: GameEnding['reason']): reason is NonNullable<Game['abortReason']> =>
  (abortReason.options as string[]).includes(reason);

export function verdictOf({ ending, voided }: GameState): Verdict {
  if (!ending) return { status: 'playing', result: null, abortReason: null };
  const { reason } = ending;
  if (isAbort(reason)) return { status: 'aborted', result: null, abortReason: reason };
  return {
    status: voided ? 'voided' : 'finished',
    result: { ...ending, reason },
    abortReason: null,
  };
}

export function snapshotOf(state: GameState): Snapshot {
  const { setup, position, turn, endedAt } = state;
  const seat = (side: Side) => {
    const { id, computer: level } = setup.players[side];
    const nickname = level && `Computer (${level})`;
    return { id, nickname, colour: state.variant.colours[side], bot: level !== null, level };
  };
  const game = {
    id: state.id,
    variant: setup.variant,
    options: setup.options,
    timeControl: setup.timeControl,
    mode: setup.mode,
    ...verdictOf(state),
    createdAt: toInstant(state.createdAt),
    seq: state.seq,
    ply: position.ply,
    turn: position.turn,
    fen: position.fen(),
    lastMove: state.lastPly?.move ?? null,
    legalMoves: state.ending ? [] : position.legalMoves(),
    mustCapture: state.ending ? [] : position.mustCapture(),
    moveDetails: state.ending ? [] : position.moveDetails(),
    pieces: position.pieces(),
    score: position.score(),
    drawCounter: position.drawCounter(),
    drawOffer: state.drawOffer,
    players: { first: seat('first'), second: seat('second') },
  };
  return { game, turn, endedAt };
}

/** The game at a moment. Its clocks include any outage credit that is due but not yet an event. */
export function view({ game, turn, endedAt }: Snapshot, moment: Moment): Game {
  const { timeControl } = game;
  const { clocks, running } = turn;
  if (!clocks || timeControl.kind === 'none') return { ...game, clock: null };
  const playing = endedAt === null;
  const creditMs = playing ? creditDueMs(turn, moment) : 0;
  const spentMs = Math.max(0, (endedAt ?? moment.now) - turn.startedAt - creditMs);
  const read = (side: Side) => readClock(timeControl, clocks[side], side === running ? spentMs : 0);
  const clock = {
    first: read('first'),
    second: read('second'),
    running: playing ? running : null,
    deadline: playing ? toInstant(deadlineOf(turn) + creditMs) : null,
    serverTime: toInstant(moment.now),
  };
  return { ...game, clock };
}

/** When the game ends unless another event follows this one; null once it has ended. */
export const deadlineAfter = ({ data }: GameEvent): number | null =>
  'deadline' in data ? Date.parse(data.deadline) : null;
