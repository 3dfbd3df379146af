import type { LifecycleRecord } from '@crownhead/contracts';

const MINUTE = 60_000;
const FORGIVEN = 2;
const LONGEST_WAIT_MS = 60 * MINUTE;

export const REMEMBERED_MS = 24 * 60 * MINUTE;

/** The player who kept a stranger waiting for a first move in vain, if this record tells of one. */
export function aborterIn(record: LifecycleRecord): string | undefined {
  if (record.type !== 'GameFinished') return undefined;
  const { reason, mode, players, moves } = record.data;
  if (reason !== 'no_first_move' || !isBetweenStrangers({ mode, players })) return undefined;
  return players[moves.length === 0 ? 'first' : 'second'].id;
}

export const isBetweenStrangers = ({
  mode,
  players,
}: Pick<LifecycleRecord['data'], 'mode' | 'players'>): boolean =>
  mode !== 'friend' && !players.first.computer && !players.second.computer;

/** What is left of a wait that starts at 2 minutes, and doubles with each further abort. */
export function waitLeftMs(aborts: number, sinceLastMs: number): number {
  if (aborts <= FORGIVEN) return 0;
  return Math.max(0, Math.min(LONGEST_WAIT_MS, MINUTE * 2 ** (aborts - FORGIVEN)) - sinceLastMs);
}
