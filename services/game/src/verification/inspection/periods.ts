import { partitionOfGame } from '@crownhead/contracts';
import type { Glance, Scope } from './scope.js';
import type { Interval } from './spans.js';

/** When the chosen games had events, which says what parts of the topic to read. */
export class Periods {
  private from: number;
  /** By partition: when the last of its games ended. */
  private readonly ends = new Map<number | undefined, number>();
  /** A void may come months after the game, and all that lies between need not be read. */
  private readonly voids: { partition: number | undefined; at: number }[] = [];

  constructor(private readonly scope: Scope) {
    this.from = scope.from ?? -Infinity;
  }

  get start(): number {
    return this.from;
  }

  /** False if the topic is read to its end whatever the games are. */
  get mayEnd(): boolean {
    return this.scope.gameId !== undefined || this.scope.to !== undefined;
  }

  addBeginning({ at }: Glance): void {
    if (this.scope.gameId !== undefined && !Number.isNaN(at)) this.from = at;
  }

  /** A game that seems to be in play may have lost its end, which could be anywhere. */
  addTail(gameId: string, [last, before]: readonly Glance[]): void {
    const isVoid = last?.type === 'GameVoided';
    if (isVoid) this.addVoid(gameId, last);
    const ending = isVoid ? before : last;
    const end = ending?.type === 'GameEnded' && !Number.isNaN(ending.at) ? ending.at : Infinity;
    const partition = partitionOfGame(gameId);
    this.ends.set(partition, Math.max(end, this.ends.get(partition) ?? -Infinity));
  }

  addVoid(gameId: string, { at }: Glance): void {
    if (!Number.isNaN(at)) this.voids.push({ partition: partitionOfGame(gameId), at });
  }

  in(partition: number): Interval[] {
    const ends = [this.scope.to, this.ends.get(partition)].filter((end) => end !== undefined);
    return [
      [this.from, this.mayEnd && ends.length > 0 ? Math.max(...ends) : Infinity],
      ...this.voids
        .filter((each) => each.partition === partition)
        .map(({ at }) => [at, at] as const),
    ];
  }
}
