import { SHORTEST_THOUGHT_MS } from './seat.js';

/** Lag credit takes a little off. */
const CHARGED_AT_LEAST_MS = SHORTEST_THOUGHT_MS / 2;

export const isInPlay = ({ seen, left }) =>
  !left.signal.aborted &&
  ![seen.first, seen.second].some((log) => log.at(-1)?.type === 'GameEnded');

/** By both players. */
export const pliesSeen = ({ movesSeenAt: { first, second } }) =>
  Math.min(first.length, second.length);

/** Whether the game's last move was sent since then, and charged with no downtime in its turn. */
export function clockRanSince({ acknowledged, seen }, since) {
  const last = acknowledged.at(-1);
  if (!(last?.sentAt >= since && last.ply > 2)) return false;
  const [before, move] = seen.first.slice(last.seq - 2, last.seq);
  return (
    before?.type === 'MovePlayed' &&
    move?.data.spentMs >= CHARGED_AT_LEAST_MS &&
    move.data.downtimeMs === before.data.downtimeMs
  );
}

/** A move's pause lasts from its sending until it is acknowledged, and both players have seen it. */
export function longestPauseMs(games, from, to) {
  let longest = 0;
  for (const { acknowledged, movesSeenAt } of games)
    for (const { ply, sentAt, at } of acknowledged) {
      // An opponent may take their seat after the first move.
      const seenAt = ply > 1 ? Object.values(movesSeenAt).map((times) => times[ply - 1] ?? 0) : [];
      const overAt = Math.max(at, ...seenAt);
      if (sentAt <= to && overAt >= from) longest = Math.max(longest, overAt - sentAt);
    }
  return longest;
}
