import { accept, refuse } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type AnswerTo, type PlayersCall, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Changes, sessionEnded } from './changes.js';
import { replaceNameKeys } from './name-keys.js';
import { erasePersonalData, personalDataOf } from './personal-data.js';
import { accountOf } from './player-row.js';

/** What a player reads and changes of their own. */
@Controller()
export class Accounts {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Changes) private readonly changes: Changes,
  ) {}

  @Serves()
  async getAccount({ playerId: id }: PlayersCall<'getAccount'>): Promise<AnswerTo<'getAccount'>> {
    const player = await this.db.prisma.player.findFirst({ where: { id, erasedAt: null } });
    return player ? accept(accountOf(player)) : sessionEnded();
  }

  @Serves()
  changeNickname(call: PlayersCall<'changeNickname'>): Promise<AnswerTo<'changeNickname'>> {
    return this.changes.inSession(call, async (change, { id }) => {
      const { nickname } = call.input;
      const player = await change.tx.player.update({ where: { id }, data: { nickname } });
      await replaceNameKeys(change.tx, player);
      change.nicknameChanged(player);
      return accept(accountOf(player));
    });
  }

  @Serves()
  getAccountData(call: PlayersCall<'getAccountData'>): Promise<AnswerTo<'getAccountData'>> {
    return this.changes.inSession(call, async ({ tx }, player) =>
      accept(await personalDataOf(tx, player, call.publicUrl)),
    );
  }

  @Serves()
  async eraseAccount(call: PlayersCall<'eraseAccount'>): Promise<AnswerTo<'eraseAccount'>> {
    const { playerId } = call;
    if (call.input.playerId !== playerId)
      return refuse('invalid_request', 'playerId: must be your own id');
    const answer = await this.changes.inSession(call, async (change) =>
      accept(await erasePersonalData(change, playerId)),
    );
    if (answer.ok) return answer;
    // It may be a repeat.
    const player = await this.db.prisma.player.findUnique({ where: { id: playerId } });
    return player?.erasedAt ? accept({ erasedAt: player.erasedAt.toISOString() }) : answer;
  }
}
