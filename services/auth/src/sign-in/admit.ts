import { accept, accountBanned, type Answer } from '@crownhead/contracts';
import type { Change } from '../players/changes.js';
import { replaceNameKeys } from '../players/name-keys.js';
import { newPlayerId, type PlayerRow } from '../players/player-row.js';
import type { Identity } from './provider.js';

const SIGNED_IN = { type: 'SignedIn' } as const;

async function lockOwner(change: Change, identity: Identity): Promise<PlayerRow | null> {
  // Two first sign-ins at once must make one player.
  await change.tx.$executeRaw`
    SELECT pg_advisory_xact_lock(hashtext('auth.identity'), hashtext(${identity.subject}))`;
  const owner = await change.tx.player.findUnique({ where: { issuer_subject: identity } });
  return owner && change.lock(owner.id);
}

async function lockGuest(change: Change, sessionId: string): Promise<PlayerRow | null> {
  const session = await change.tx.session.findUnique({ where: { id: sessionId } });
  const player = session && (await change.lock(session.playerId));
  return player?.subject === null ? player : null;
}

interface Arrival {
  readonly identityHash: string;
  /** The id of the session that began the attempt, or empty. */
  readonly begunBy: string;
  readonly nickname: string | undefined;
}

/**
 * The player that an identity signs in as: its own, or else the guest whose session began the
 * attempt, or else a new one. Two players are never merged, since events name them for good.
 */
export async function admit(
  change: Change,
  identity: Identity,
  { identityHash, begunBy, nickname }: Arrival,
): Promise<Answer<PlayerRow>> {
  const owner = await lockOwner(change, identity);
  if (owner) {
    if (await change.isBanned(owner.id)) return accountBanned(owner.id);
    return accept(await change.record(owner.id, SIGNED_IN));
  }
  const banOfErased = await change.tx.ban.findUnique({ where: { identityHash } });
  if (banOfErased) return accountBanned(banOfErased.playerId);

  const guest = await lockGuest(change, begunBy);
  if (guest) {
    if (await change.isBanned(guest.id)) return accountBanned(guest.id);
    // Whoever else has the guest's tokens must not be signed in with them.
    await change.endSessions({ playerId: guest.id });
    const member = await change.record(guest.id, SIGNED_IN, identity);
    change.rightsChanged(member);
    return accept(member);
  }

  const id = newPlayerId();
  await change.tx.player.createMany({
    data: { id, nickname: nickname ?? `Player ${id.slice(-4)}`, seq: 0, createdAt: new Date() },
  });
  const player = await change.record(id, SIGNED_IN, identity);
  await replaceNameKeys(change.tx, player);
  return accept(player);
}
