import {
  abortReason,
  type GameEnding,
  type GameSetup,
  type LifecycleRecord,
} from '@crownhead/contracts';
import type { FinishedGame } from './projection.js';

export type Void = Extract<LifecycleRecord, { type: 'GameVoided' }>;
type Start = Extract<LifecycleRecord, { type: 'GameStarted' }>;
type Level = GameSetup['players']['first']['computer'];

/** The last ply of each stage but the last. `opening_ms` and `middle_ms` are stored by these. */
export const STAGE_ENDS = { opening: 20, middle: 60 } as const;

/** No clock runs for each side's first move, over which a friend may take a day. */
export const UNTIMED_PLIES = 2;

/** About 25 days, which is all that Postgres's integer holds. */
const LONGEST_MOVE_MS = 2 ** 31 - 1;

export interface ClockColumns {
  clock: GameSetup['timeControl']['kind'];
  main_ms: number | null;
  periods: number | null;
  period_ms: number | null;
  increment_ms: number | null;
}

/** The columns of `analytics.games` that are read back, as `pg` gives them. */
export interface GameRow extends ClockColumns {
  id: string;
  seq: number;
  status: 'playing' | 'finished' | 'aborted' | 'voided';
  variant: string;
  options: GameSetup['options'];
  mode: GameSetup['mode'];
  first_id: string;
  second_id: string;
  first_computer: Level;
  second_computer: Level;
  started_at: Date;
  ended_at: Date | null;
  winner: GameEnding['winner'];
  reason: GameEnding['reason'] | null;
  plies: number | null;
  void_reason: Void['data']['reason'] | null;
}

export interface MovesRow {
  end_seq: number;
  moves: string[];
  spent_ms: number[];
  repeated_plies: number[] | null;
}

export const isAbort = (reason: string): boolean =>
  (abortReason.options as string[]).includes(reason);

export function startedRow({ gameId, seq, at, data }: Start | FinishedGame) {
  const { variant, options, mode, timeControl, players } = data;
  const clock: Partial<Record<'mainMs' | 'periods' | 'periodMs' | 'incrementMs', number>> =
    timeControl.kind === 'none' ? {} : timeControl;
  return {
    ...{ id: gameId, seq, status: 'playing', variant, options, mode },
    ...{ started_at: at, changed_at: at },
    ...{ first_id: players.first.id, first_computer: players.first.computer },
    ...{ second_id: players.second.id, second_computer: players.second.computer },
    computer: players.first.computer !== null || players.second.computer !== null,
    ...{ clock: timeControl.kind, main_ms: clock.mainMs, increment_ms: clock.incrementMs },
    ...{ periods: clock.periods, period_ms: clock.periodMs },
  };
}

export function finishedRow(game: FinishedGame) {
  const { winner, reason, startedAt, moves } = game.data;
  const spentOn = (counts: (ply: number) => boolean) =>
    moves.reduce(
      (sum, { spentMs }, index) =>
        index >= UNTIMED_PLIES && counts(index + 1) ? sum + spentMs : sum,
      0,
    );
  return {
    ...startedRow(game),
    status: isAbort(reason) ? 'aborted' : 'finished',
    ...{ started_at: startedAt, ended_at: game.at, winner, reason, plies: moves.length },
    duration_ms: Date.parse(game.at) - Date.parse(startedAt),
    first_spent_ms: spentOn((ply) => ply % 2 === 1),
    second_spent_ms: spentOn((ply) => ply % 2 === 0),
    opening_ms: spentOn((ply) => ply <= STAGE_ENDS.opening),
    middle_ms: spentOn((ply) => ply > STAGE_ENDS.opening && ply <= STAGE_ENDS.middle),
  };
}

export const voidedRow = (game: FinishedGame, { seq, at, data }: Void) => ({
  ...finishedRow(game),
  ...{ seq, status: 'voided', changed_at: at, voided_at: at, void_reason: data.reason },
});

export const movesRow = ({ gameId, seq, data }: FinishedGame) => ({
  game_id: gameId,
  end_seq: seq,
  moves: data.moves.map(({ move }) => move),
  spent_ms: data.moves.map(({ spentMs }) => Math.min(spentMs, LONGEST_MOVE_MS)),
  repeated_plies: data.repeatedPlies,
});

export function timeControlOf(row: ClockColumns): GameSetup['timeControl'] {
  const { clock: kind } = row;
  const mainMs = Number(row.main_ms);
  if (kind === 'none') return { kind };
  if (kind === 'fischer') return { kind, mainMs, incrementMs: Number(row.increment_ms) };
  return { kind, mainMs, periods: Number(row.periods), periodMs: Number(row.period_ms) };
}

/** A game's row and its moves, once it has ended. */
export type EndedRow = GameRow & MovesRow & { ended_at: Date; reason: GameEnding['reason'] };

/** The record that the rows were made from. */
export const finishedGameOf = (row: EndedRow): FinishedGame => ({
  ...{ gameId: row.id, seq: row.end_seq, version: 1, type: 'GameFinished' },
  at: row.ended_at.toISOString(),
  data: {
    ...{ variant: row.variant, options: row.options, mode: row.mode },
    timeControl: timeControlOf(row),
    players: {
      first: { id: row.first_id, computer: row.first_computer },
      second: { id: row.second_id, computer: row.second_computer },
    },
    ...{ winner: row.winner, reason: row.reason },
    ...(row.repeated_plies && { repeatedPlies: row.repeated_plies }),
    startedAt: row.started_at.toISOString(),
    moves: row.moves.map((move, index) => ({ move, spentMs: row.spent_ms[index] ?? 0 })),
  },
});
