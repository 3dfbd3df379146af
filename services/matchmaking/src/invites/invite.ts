import {
  gameOptions,
  type GameSetup,
  sideChoice,
  type Invite,
  timeControl,
} from '@crownhead/contracts';
import type { InviteRow } from '@crownhead/db';
import { seat } from '../games/terms.js';

export const termsOf = (row: InviteRow) => ({
  variant: row.variant,
  timeControl: timeControl.parse(row.timeControl),
  options: gameOptions.parse(row.options),
  side: sideChoice.parse(row.side),
});

export const hasExpired = (row: InviteRow): boolean =>
  row.takerId === null && row.expiresAt <= new Date();

export const presentInvite = (row: InviteRow, publicUrl: string): Invite => ({
  code: row.code,
  url: `${publicUrl}/invite/${row.code}`,
  status: row.takerId ? 'accepted' : hasExpired(row) ? 'expired' : 'open',
  host: { id: row.hostId, nickname: null },
  ...termsOf(row),
  expiresAt: row.expiresAt.toISOString(),
  gameId: row.gameId ?? undefined,
});

export function seatPlayers(row: InviteRow, takerId: string): GameSetup {
  const { side, ...terms } = termsOf(row);
  const host = { id: row.hostId, computer: null };
  const taker = { id: takerId, computer: null };
  return { ...terms, mode: 'friend', players: seat(host, side, taker) };
}
