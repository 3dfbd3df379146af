import type { Defer } from '../clean-up.js';
import type { Seat } from './seat.js';

export interface Table {
  readonly gameId: string;
  /** The first mover's, then the other's. */
  readonly seats: readonly [Seat, Seat];
}

/** The moves of each game, by its id. */
export type MovesByGame = ReadonlyMap<string, readonly string[]>;

/** The work that one round leaves to a server's consumers. */
export interface Backlog {
  /** Runs inside the measured time. */
  drain(): Promise<void>;
  /** Checks, after the measured time, that `drain` waited for all of it. */
  confirm(): Promise<void>;
}

export interface Server {
  /** Process ids, by the name that their CPU time is reported under. */
  readonly pids: Readonly<Record<string, number>>;
  openTable(): Promise<Table>;
  /** Shown when a run fails. */
  logs?(): string;
  watchBacklog?(): Promise<Backlog>;
  /** Throws unless the database holds exactly these moves. */
  checkStored?(played: MovesByGame): Promise<void>;
}

export interface Contender {
  readonly name: string;
  start(defer: Defer): Promise<Server>;
}
