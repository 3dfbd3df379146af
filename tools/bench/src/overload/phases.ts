import { setTimeout as sleep } from 'node:timers/promises';
import { pollUntil } from '../poll.js';
import type { Games, Tally } from './games.js';

/** Enough to keep every process busy, and too few to be shed. */
const MOVES_AT_ONCE = 1_500;
const STEP_MS = 5;

export const allAnswered = (games: Games) =>
  pollUntil('an answer to every move', async () => games.unanswered === 0);

/** Moves a second, when each answer is followed by another move. */
export async function closedLoop(games: Games, ms: number): Promise<number> {
  const tally = games.startTally();
  const startedAt = performance.now();
  games.onAnswer = () => games.offer();
  for (let sent = 0; sent < Math.min(MOVES_AT_ONCE, games.all.length); sent++) games.offer();
  await sleep(ms);
  games.onAnswer = undefined;
  await allAnswered(games);
  return (1_000 * tally.latenciesMs.length) / (performance.now() - startedAt);
}

/** Offers moves by the clock, whatever comes back, until `isOver` says so. */
export async function openLoop(
  games: Games,
  perSecond: number,
  isOver: (elapsedMs: number) => boolean,
): Promise<Tally> {
  const tally = games.startTally();
  const startedAt = performance.now();
  for (let sent = 0, elapsedMs = 0; !isOver(elapsedMs);) {
    await sleep(STEP_MS);
    elapsedMs = performance.now() - startedAt;
    for (; sent < (perSecond * elapsedMs) / 1_000; sent++) games.offer();
  }
  return tally;
}
