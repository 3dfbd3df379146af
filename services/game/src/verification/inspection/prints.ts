import { hash } from 'node:crypto';
import { partitionOfGame } from '@crownhead/contracts';
import type { LogRecord } from '@crownhead/log';
import { glanceAt, holds, isEverything, type Scope } from './scope.js';

/** Of base64: 132 bits. */
export const PRINT_LENGTH = 22;
const LARGEST_SEQ = 2 ** 30;
const SEQ_KEY = '"seq":';

export const printOf = (json: string): string =>
  hash('sha256', json, 'base64').slice(0, PRINT_LENGTH);

/** The fingerprints of a game's records with consecutive `seq`s, end to end. */
export interface Run {
  readonly gameId: string;
  readonly firstSeq: number;
  prints: string;
}

/** Boils the topic's records down to fingerprints, and notes the games of the scope among them. */
export class Prints {
  readonly runs: Run[] = [];
  readonly chosen = new Set<string>();
  /** The records taken. */
  size = 0;
  private readonly latest = new Map<string, Run>();
  private readonly choosesAll: boolean;

  constructor(private readonly scope: Scope) {
    this.choosesAll = scope.gameId !== undefined || isEverything(scope);
  }

  /** A record that names no game or no `seq` says nothing about any, and is passed over. */
  add({ key: gameId, value }: LogRecord): void {
    if (gameId !== (this.scope.gameId ?? gameId)) return;
    const keyAt = value.lastIndexOf(SEQ_KEY);
    const seq = keyAt < 0 ? NaN : parseInt(value.slice(keyAt + SEQ_KEY.length, keyAt + 18));
    if (!(seq >= 1 && seq <= LARGEST_SEQ)) return;

    let run = this.latest.get(gameId);
    if (!run || run.firstSeq + run.prints.length / PRINT_LENGTH !== seq) {
      if (partitionOfGame(gameId) === undefined) return;
      // A copy, since a slice would keep the whole of the text that it was read in.
      run = { gameId: Buffer.from(gameId).toString(), firstSeq: seq, prints: '' };
      this.runs.push(run);
      this.latest.set(run.gameId, run);
      if (this.choosesAll || (seq === 1 && holds(this.scope, glanceAt(value))))
        this.chosen.add(run.gameId);
    }
    run.prints += printOf(value);
    this.size++;
  }
}
