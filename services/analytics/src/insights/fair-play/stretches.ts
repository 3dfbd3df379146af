import { RUN_MS } from './thresholds.js';

export interface NewGame {
  readonly playerId: string;
  readonly endedAt: number;
}

/** A time in which one player's evidence may have changed. Both ends are included. */
export interface Stretch {
  readonly playerId: string;
  readonly from: number;
  to: number;
}

/** No two of them overlap. Judging one takes the games of a further `RUN_MS` on each side. */
export function stretchesAround(games: readonly NewGame[]): Stretch[] {
  const stretches: Stretch[] = [];
  const latest = new Map<string, Stretch>();
  for (const { playerId, endedAt } of [...games].sort((a, b) => a.endedAt - b.endedAt)) {
    const stretch = { playerId, from: endedAt - RUN_MS, to: endedAt + RUN_MS };
    const before = latest.get(playerId);
    if (before && stretch.from <= before.to) {
      before.to = stretch.to;
    } else {
      latest.set(playerId, stretch);
      stretches.push(stretch);
    }
  }
  return stretches;
}
