import type { GameEvent } from '@crownhead/contracts';
import type { LogRecord } from '@crownhead/log';
import type { Side } from '@crownhead/rules';

/** A game in play in which a computer has a seat. */
export interface FollowedGame {
  readonly id: string;
  readonly partition: number;
  /** The computer's. */
  readonly side: Side;
  seq: number;
}

export interface FollowedGames {
  readonly partition: number;
  readonly byId: Map<string, FollowedGame>;
}

/** Only a `GameCreated` with a computer in it has this: a person's seat says `"computer":null`. */
const COMPUTER_SEAT = '"computer":"';

/** Leaves out, without parsing them, the events of games between people. */
export function recordsToFollow(
  records: readonly LogRecord[],
  followed: ReadonlyMap<string, unknown>,
): LogRecord[] {
  const created = new Set<string>();
  return records.filter(({ key, value }) => {
    if (followed.has(key) || created.has(key)) return true;
    return value.includes(COMPUTER_SEAT) && created.add(key);
  });
}

export function computerSideIn(event: GameEvent): Side | undefined {
  if (event.type !== 'GameCreated') return undefined;
  return (['first', 'second'] as const).find((side) => event.data.players[side].computer);
}

/** After its own move, the computer has nothing to do. After anything else it has to look. */
export const mayCallForAction = (event: GameEvent, { side }: FollowedGame): boolean =>
  event.type !== 'MovePlayed' || event.data.side !== side;
