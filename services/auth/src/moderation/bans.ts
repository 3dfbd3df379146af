import { accept, refuse } from '@crownhead/contracts';
import type { Prisma } from '@crownhead/db';
import { type AnswerTo, type PlayersCall, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { type Change, Changes, playerNotFound } from '../players/changes.js';
import { erasePersonalData, personalDataOf } from '../players/personal-data.js';
import type { PlayerRow } from '../players/player-row.js';
import { Secrets } from '../tokens/secrets.js';
import { playerAccountOf } from './directory.js';
import { writeNote } from './notes.js';

const notBanned = () =>
  refuse('invalid_request', 'playerId: is not banned, and can do this themselves');

/** Unlike `Change.lock`, it also gives an erased player, whose ban outlasts the account. */
async function lockWithBan(change: Change, id: string) {
  await change.lock(id);
  return change.tx.player.findUnique({ where: { id }, include: { ban: true } });
}

/**
 * One who has signed in can do so again, and their sessions may be a thief's. A guest's session is
 * their only way back, so it goes on as if the time of the ban had not passed.
 */
async function lift(
  change: Change,
  player: PlayerRow,
  { bannedAt }: Prisma.BanModel,
): Promise<null> {
  const playerId = player.id;
  await change.tx.ban.delete({ where: { playerId } });
  if (player.subject !== null) await change.endSessions({ playerId });
  else
    await change.tx.$executeRaw`
      UPDATE auth.sessions SET renewed_at = renewed_at + ${Date.now() - bannedAt.getTime()}::float8 * interval '1 ms'
      WHERE player_id = ${playerId}`;
  return null;
}

@Controller()
export class Bans {
  constructor(
    @Inject(Changes) private readonly changes: Changes,
    @Inject(Secrets) private readonly secrets: Secrets,
  ) {}

  @Serves()
  async banPlayer(call: PlayersCall<'banPlayer'>): Promise<AnswerTo<'banPlayer'>> {
    if (call.input.playerId === call.playerId)
      return refuse('forbidden', 'An admin cannot ban themselves.');
    return this.setBan(call, 'PlayerBanned');
  }

  @Serves()
  unbanPlayer(call: PlayersCall<'unbanPlayer'>): Promise<AnswerTo<'unbanPlayer'>> {
    return this.setBan(call, 'PlayerUnbanned');
  }

  @Serves()
  getBannedPlayerData(
    call: PlayersCall<'getBannedPlayerData'>,
  ): Promise<AnswerTo<'getBannedPlayerData'>> {
    return this.changes.asAdmin(call.playerId, async (change) => {
      const player = await lockWithBan(change, call.input.playerId);
      if (!player || player.erasedAt) return playerNotFound();
      return player.ban
        ? accept(await personalDataOf(change.tx, player, call.publicUrl))
        : notBanned();
    });
  }

  @Serves()
  eraseBannedPlayer({
    playerId: actor,
    input: { playerId },
  }: PlayersCall<'eraseBannedPlayer'>): Promise<AnswerTo<'eraseBannedPlayer'>> {
    return this.changes.asAdmin(actor, async (change) => {
      const player = await lockWithBan(change, playerId);
      if (!player) return playerNotFound();
      const { erasedAt, ban, issuer, subject } = player;
      if (erasedAt) return accept({ erasedAt: erasedAt.toISOString() });
      if (!ban) return notBanned();
      if (issuer !== null && subject !== null) {
        const identityHash = this.secrets.hashOf({ issuer, subject });
        await change.tx.ban.update({ where: { playerId }, data: { identityHash } });
      }
      change.logAction({ type: 'PlayerErased', actor, subject: playerId, detail: null });
      return accept(await erasePersonalData(change, playerId, actor));
    });
  }

  private setBan(
    {
      playerId: actor,
      idempotencyKey,
      input: { playerId, reason, note },
    }: PlayersCall<'banPlayer'>,
    type: 'PlayerBanned' | 'PlayerUnbanned',
  ): Promise<AnswerTo<'banPlayer'>> {
    const requestId = this.secrets.derive(type, playerId, idempotencyKey);
    return this.changes.asAdmin(actor, async (change) => {
      const { tx } = change;
      const player = await lockWithBan(change, playerId);
      if (!player || (player.erasedAt && !player.ban && type === 'PlayerBanned'))
        return playerNotFound();
      let { ban } = player;
      if (await tx.banRequest.findUnique({ where: { id: requestId } }))
        return accept(playerAccountOf(player, ban));
      if (note !== undefined && player.erasedAt)
        return refuse('invalid_request', 'note: cannot be kept on an erased player');

      await tx.banRequest.create({ data: { id: requestId } });
      if ((ban !== null) !== (type === 'PlayerBanned')) {
        ban = ban
          ? await lift(change, player, ban)
          : await tx.ban.create({ data: { playerId, reason, actor, bannedAt: new Date() } });
        change.rightsChanged(await change.record(playerId, { type, reason, actor }));
        change.logAction({ type, actor, subject: playerId, detail: reason });
      }
      if (note !== undefined)
        await writeNote(change, requestId, { subject: playerId, text: note, author: actor });
      return accept(playerAccountOf(player, ban));
    });
  }
}
