import { accept, type Answer, type Game, refuse, type Refused } from '@crownhead/contracts';
import {
  type AnswerTo,
  type PlayersCall,
  Serves,
  Services,
  SETTINGS,
  type Settings,
  signInRequired,
} from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Aborters } from '../aborts/aborters.js';
import { isBetweenStrangers } from '../aborts/penalty.js';
import { StartWaiters } from '../games/start-waiters.js';
import { settleRules } from '../games/terms.js';
import { rematchSetupOf } from './next-game.js';
import { Offers } from './offers.js';

type RematchCall = PlayersCall<'offerRematch' | 'getRematch' | 'cancelRematch'>;
type RematchAnswer = AnswerTo<'getRematch'>;

@Controller()
export class Rematches {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(Offers) private readonly offers: Offers,
    @Inject(Services) private readonly services: Services,
    @Inject(Aborters) private readonly aborters: Aborters,
    @Inject(StartWaiters) private readonly waiters: StartWaiters,
  ) {}

  @Serves()
  async offerRematch(call: RematchCall): Promise<RematchAnswer> {
    const game = await this.ownGame(call);
    if (!game.ok) return game;
    const obstacle = await this.obstacleTo(game.value, call);
    if (!obstacle) await this.offers.make(game.value, call);
    const answer = await this.present(game.value);
    return obstacle && answer.ok && answer.value.status !== 'accepted' ? obstacle : answer;
  }

  @Serves()
  async getRematch(call: RematchCall): Promise<RematchAnswer> {
    const game = await this.ownGame(call);
    return game.ok ? this.present(game.value) : game;
  }

  @Serves()
  async cancelRematch(call: RematchCall): Promise<RematchAnswer> {
    const game = await this.ownGame(call);
    if (!game.ok) return game;
    await this.offers.cancel(game.value.id, call);
    return this.present(game.value);
  }

  /** Asks the game service, since a player sees a game's end before the log tells of it. */
  private async ownGame({ input, playerId, idempotencyKey }: RematchCall): Promise<Answer<Game>> {
    const game = await this.services.call('getGame', input, { idempotencyKey });
    if (!game.ok || Object.values(game.value.players).some(({ id }) => id === playerId))
      return game;
    return refuse('not_a_player', 'Only the players of a game have a say in its rematch.');
  }

  private async obstacleTo(game: Game, call: RematchCall): Promise<Refused | undefined> {
    if (game.status === 'playing') return refuse('game_in_play', 'This game has not ended.');
    if (game.mode === 'ranked' && !call.signedIn) return signInRequired(this.settings);
    const rules = settleRules(this.settings, game);
    if (!rules.ok) return rules;
    if (!isBetweenStrangers(rematchSetupOf(game))) return undefined;
    return this.aborters.refusalOf(call.playerId);
  }

  private async present({ id, players }: Game): Promise<RematchAnswer> {
    const offer = await this.offers.find(id);
    if (!offer) return accept({ status: 'none' });
    const { accepted, nextId: gameId, expiresAt } = offer;
    if (accepted) return this.waiters.onceStarted(gameId, accept({ status: 'accepted', gameId }));
    const offeredBy = offer.by === players.first.id ? 'first' : 'second';
    return accept({ status: 'offered', offeredBy, expiresAt: expiresAt.toISOString() });
  }
}
