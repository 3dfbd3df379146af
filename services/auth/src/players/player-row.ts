import type { Account, Holder, Role } from '@crownhead/contracts';
import { type Prisma, sql } from '@crownhead/db';
import { randomText } from '@crownhead/service';

export type PlayerRow = Prisma.PlayerModel;
/** What makes a `PlayerRow` in a prepared statement. */
export const PLAYER_COLUMNS = sql`
  id, nickname, seq, roles, issuer, subject, created_at AS "createdAt", erased_at AS "erasedAt"`;

export const ID_LENGTH = 16;
export const newPlayerId = (): string => `p${randomText(ID_LENGTH)}`;

export const accountOf = ({ id, nickname, subject, roles, createdAt }: PlayerRow): Account => ({
  id,
  nickname,
  signedIn: subject !== null,
  roles: roles as Role[],
  createdAt: createdAt.toISOString(),
});

export function holderOf(player: PlayerRow, credentialId: string): Holder {
  const { id: playerId, signedIn, roles } = accountOf(player);
  return { playerId, credentialId, signedIn, roles, seq: player.seq };
}
