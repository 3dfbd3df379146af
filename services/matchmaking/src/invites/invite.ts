import {
  gameOptions,
  type GameSetup,
  sideChoice,
  type Invite,
  timeControl,
} from '@crownhead/contracts';
import type { InviteRow } from '@crownhead/db';
import { personSeat, seat } from '../games/terms.js';

export const termsOf = (row: InviteRow) => ({
  variant: row.variant,
  timeControl: timeControl.parse(row.timeControl),
  options: gameOptions.parse(row.options),
  side: sideChoice.parse(row.side),
});

export function statusOf({ takerId, cancelled, expiresAt }: InviteRow): Invite['status'] {
  if (takerId) return 'accepted';
  if (cancelled) return 'cancelled';
  return expiresAt <= new Date() ? 'expired' : 'open';
}

export const presentInvite = (row: InviteRow, publicUrl: string): Invite => ({
  code: row.code,
  url: `${publicUrl}/invite/${row.code}`,
  status: statusOf(row),
  host: { id: row.hostId, nickname: null },
  ...termsOf(row),
  expiresAt: row.expiresAt.toISOString(),
  gameId: row.gameId ?? undefined,
});

export function seatPlayers(row: InviteRow, takerId: string): GameSetup {
  const { side, ...terms } = termsOf(row);
  return {
    ...terms,
    mode: 'friend',
    players: seat(personSeat(row.hostId), side, personSeat(takerId)),
  };
}
