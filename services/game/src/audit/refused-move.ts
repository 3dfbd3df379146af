import type { Refusal, RefusalCode, RefusalKind } from '@crownhead/contracts';
import type { CommandRequest, SingleRefusal } from '@crownhead/live';

const KINDS: Partial<Record<RefusalCode, RefusalKind>> = {
  game_over: 'late',
  internal_error: 'fault',
};

/** What the record keeps of an owner's refusal: nothing, unless it was of a seated player's move. */
export function refusedMoveOf(
  { gameId, actor: playerId, command }: CommandRequest,
  { code }: Refusal,
  at: number,
): SingleRefusal | undefined {
  if (command.type !== 'PlayMove' || code === 'not_a_player' || code === 'game_not_found')
    return undefined;
  return { gameId, playerId, kind: KINDS[code] ?? 'against_rules', code, ply: command.ply, at };
}
