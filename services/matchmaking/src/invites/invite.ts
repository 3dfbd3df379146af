import {
  gameOptions,
  type GameSetup,
  sideChoice,
  type Invite,
  timeControl,
} from '@crownhead/contracts';
import { type InviteRow, raw } from '@crownhead/db';
import { personSeat, seat } from '../games/terms.js';

export type StoredInvite = Omit<InviteRow, 'idempotencyKey'> & { readonly expired: boolean };

/** A `StoredInvite`. Postgres keeps the time for every copy. */
export const INVITE_COLUMNS = raw(`
  code, host_id AS "hostId", variant, time_control AS "timeControl", options, side,
  taker_id AS "takerId", game_id AS "gameId", cancelled,
  expires_at AS "expiresAt", expires_at <= now() AS expired`);

export const termsOf = (row: StoredInvite) => ({
  variant: row.variant,
  timeControl: timeControl.parse(row.timeControl),
  options: gameOptions.parse(row.options),
  side: sideChoice.parse(row.side),
});

export function statusOf({ takerId, cancelled, expired }: StoredInvite): Invite['status'] {
  if (takerId) return 'accepted';
  if (cancelled) return 'cancelled';
  return expired ? 'expired' : 'open';
}

export const presentInvite = (row: StoredInvite, publicUrl: string): Invite => ({
  code: row.code,
  url: `${publicUrl}/invite/${row.code}`,
  status: statusOf(row),
  host: { id: row.hostId, nickname: null },
  ...termsOf(row),
  expiresAt: row.expiresAt.toISOString(),
  gameId: row.gameId ?? undefined,
});

export function seatPlayers(row: StoredInvite, takerId: string): GameSetup {
  const { side, ...terms } = termsOf(row);
  return {
    ...terms,
    mode: 'friend',
    players: seat(personSeat(row.hostId), side, personSeat(takerId)),
  };
}
