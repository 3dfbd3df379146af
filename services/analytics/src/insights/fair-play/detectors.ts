import { hash } from 'node:crypto';
import type { SignalKind } from '@crownhead/contracts';
import type { Conduct } from './conduct.js';
import { BOOSTING_RUN, EVEN_TIMING_RUN, type Run, RUN_MS, SANDBAGGING_RUN } from './thresholds.js';
import { isEven } from './timing.js';

/** One game that tells against a player, or against them and their opponent. */
export interface Evidence {
  readonly signalId: string;
  readonly kind: SignalKind;
  readonly game: Conduct;
}

/** Takes one player's games, in the order in which they ended, and gives those that tell. */
type Detector = (games: readonly Conduct[]) => Conduct[];

/**
 * The suspect games of every run that has enough of them. Whether a game is among these depends only
 * on those within `RUN_MS` of it, and a game that is not suspect can only take others out.
 */
function inSuspectRuns(
  games: readonly Conduct[],
  { needed, among }: Run,
  isSuspect: (game: Conduct) => boolean,
): Conduct[] {
  return games.flatMap((start, index) => {
    if (!isSuspect(start)) return [];
    const run = games.slice(index, index + among);
    const suspects = run.filter(
      (game) => game.endedAt - start.endedAt <= RUN_MS && isSuspect(game),
    );
    return suspects.length >= needed ? suspects : [];
  });
}

function groupsOf(games: readonly Conduct[], field: 'opponentId' | 'variant'): Conduct[][] {
  const groups = new Map<string, Conduct[]>();
  for (const game of games)
    if (!groups.get(game[field])?.push(game)) groups.set(game[field], [game]);
  return [...groups.values()];
}

/** Both of a pair have the same games, so only the one with the lesser id is asked. */
const boosting: Detector = (games) => {
  const asked = games.filter(({ rated, playerId, opponentId }) => rated && playerId < opponentId);
  return groupsOf(asked, 'opponentId').flatMap((ofPair) =>
    inSuspectRuns(ofPair, BOOSTING_RUN, ({ quick }) => quick),
  );
};

/** Each variant has its own rating, so honest games in another do not break a run. */
const sandbagging: Detector = (games) => {
  const rated = games.filter((game) => game.rated);
  return [rated, ...groupsOf(rated, 'variant')].flatMap((series) =>
    inSuspectRuns(series, SANDBAGGING_RUN, ({ quick, outcome }) => quick && outcome === 'loss'),
  );
};

const evenTiming: Detector = (games) => {
  const timed = games.filter(({ timing }) => timing !== null);
  return inSuspectRuns(timed, EVEN_TIMING_RUN, ({ timing }) => isEven(timing));
};

const DETECTORS: Record<SignalKind, Detector> = { boosting, sandbagging, even_timing: evenTiming };

/** Whether any detector could take this game as evidence. */
export const isSuspect = ({ quick, timing }: Conduct): boolean => quick || isEven(timing);

/** A player or a pair has one signal of a kind, with the same id after any rebuild. */
function signalIdOf(kind: SignalKind, { playerId, opponentId }: Conduct): string {
  const subject = kind === 'boosting' ? `${playerId} ${opponentId}` : playerId;
  return `s-${hash('sha256', `${kind} ${subject}`).slice(0, 20)}`;
}

const byEnd = (one: Conduct, other: Conduct) =>
  one.endedAt - other.endedAt || (one.gameId < other.gameId ? -1 : 1);

/** All the evidence in one player's games, which may come in any order. */
export function evidenceIn(games: readonly Conduct[]): Evidence[] {
  const inOrder = [...games].sort(byEnd);
  return (Object.keys(DETECTORS) as SignalKind[]).flatMap((kind) =>
    [...new Set(DETECTORS[kind](inOrder))].map((game) => ({
      signalId: signalIdOf(kind, game),
      kind,
      game,
    })),
  );
}
