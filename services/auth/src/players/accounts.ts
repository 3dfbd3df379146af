import { accept, type OperationName, operations, refuse } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type AnswerTo, type PlayersCall, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { apiKeysOf } from '../tokens/api-keys.js';
import { Changes, sessionEnded } from './changes.js';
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
      change.nicknameChanged(player);
      return accept(accountOf(player));
    });
  }

  @Serves()
  getAccountData(call: PlayersCall<'getAccountData'>): Promise<AnswerTo<'getAccountData'>> {
    return this.changes.inSession(call, async ({ tx }, player) => {
      const { id: playerId, issuer, subject } = player;
      const sessions = await tx.session.findMany({
        where: { playerId },
        orderBy: { renewedAt: 'asc' },
      });
      const urlOf = (name: OperationName) =>
        call.publicUrl + operations[name].route.path.replace(':playerId', playerId);
      return accept({
        account: accountOf(player),
        identity: issuer !== null && subject !== null ? { issuer, subject } : null,
        sessions: sessions.map(({ id, renewedAt }) => ({ id, renewedAt: renewedAt.toISOString() })),
        apiKeys: await apiKeysOf(tx, playerId),
        gamesUrl: urlOf('listPlayerGames'),
        ratingsUrl: urlOf('getRatings'),
        newsUrl: urlOf('listNews'),
      });
    });
  }

  @Serves()
  async eraseAccount(call: PlayersCall<'eraseAccount'>): Promise<AnswerTo<'eraseAccount'>> {
    const { playerId } = call;
    if (call.input.playerId !== playerId)
      return refuse('invalid_request', 'playerId: must be your own id');
    const answer = await this.changes.inSession(call, async (change) => {
      const erasedAt = new Date();
      await change.tx.session.deleteMany({ where: { playerId } });
      await change.tx.apiKey.deleteMany({ where: { playerId } });
      const emptied = { nickname: '', issuer: null, subject: null, roles: [], erasedAt };
      await change.record(playerId, { type: 'PlayerErased' }, emptied);
      change.ended(playerId);
      return accept({ erasedAt: erasedAt.toISOString() });
    });
    if (answer.ok) return answer;
    // It may be a repeat.
    const player = await this.db.prisma.player.findUnique({ where: { id: playerId } });
    return player?.erasedAt ? accept({ erasedAt: player.erasedAt.toISOString() }) : answer;
  }
}
