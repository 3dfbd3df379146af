import {
  type CorrectionReason,
  type OperationName,
  operations,
  type OutputOf,
} from '@crownhead/contracts';
import type { Prisma } from '@crownhead/db';
import { apiKeysOf } from '../tokens/api-keys.js';
import type { Change } from './changes.js';
import { accountOf, type PlayerRow } from './player-row.js';

export async function personalDataOf(
  tx: Prisma.TransactionClient,
  player: PlayerRow,
  publicUrl: string,
): Promise<OutputOf<'getAccountData'>> {
  const { id: playerId, issuer, subject } = player;
  const sessions = await tx.session.findMany({
    where: { playerId },
    orderBy: { renewedAt: 'asc' },
  });
  const ban = await tx.ban.findUnique({ where: { playerId } });
  const notes = await tx.note.findMany({
    where: { subject: playerId },
    orderBy: { createdAt: 'asc' },
  });
  const urlOf = (name: OperationName) =>
    publicUrl + operations[name].route.path.replace(':playerId', playerId);
  return {
    account: accountOf(player),
    identity: issuer !== null && subject !== null ? { issuer, subject } : null,
    sessions: sessions.map(({ id, renewedAt }) => ({ id, renewedAt: renewedAt.toISOString() })),
    apiKeys: await apiKeysOf(tx, playerId),
    ban: ban && { reason: ban.reason as CorrectionReason, bannedAt: ban.bannedAt.toISOString() },
    notes: notes.flatMap(({ text, createdAt }) =>
      text === null ? [] : { text, createdAt: createdAt.toISOString() },
    ),
    gamesUrl: urlOf('listPlayerGames'),
    ratingsUrl: urlOf('getRatings'),
    newsUrl: urlOf('listNews'),
  };
}

/** The player must be locked. `actor` is the admin, where the player cannot do it themselves. */
export async function erasePersonalData(
  change: Change,
  playerId: string,
  actor?: string,
): Promise<OutputOf<'eraseAccount'>> {
  const { tx } = change;
  const erasedAt = new Date();
  await tx.session.deleteMany({ where: { playerId } });
  await tx.apiKey.deleteMany({ where: { playerId } });
  await tx.nameKey.deleteMany({ where: { playerId } });
  await tx.note.deleteMany({ where: { subject: playerId } });
  const emptied = { nickname: '', issuer: null, subject: null, roles: [], erasedAt };
  await change.record(playerId, { type: 'PlayerErased', actor }, emptied);
  change.ended(playerId);
  return { erasedAt: erasedAt.toISOString() };
}
