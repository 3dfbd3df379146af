import { accept, type Answer, type Game, refuse, type Refused } from '@crownhead/contracts';
import { Database, type Sql, sql } from '@crownhead/db';
import { Outbox } from '@crownhead/log';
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
import { creationOf } from '../games/new-game.js';
import { publishWhere } from '../games/publish-where.js';
import { StartWaiters } from '../games/start-waiters.js';
import { settleRules } from '../games/terms.js';
import { rematchIdOf, rematchSetupOf } from './next-game.js';

/** A game must not start long after its player has given up waiting for it. */
const OFFER_MS = 60_000;

type RematchCall = PlayersCall<'offerRematch' | 'getRematch' | 'cancelRematch'>;
type RematchAnswer = AnswerTo<'getRematch'>;

/** The row stays, so that a late repeat of the offer does not make it again. */
export const withdrawOffers = (which: Sql): Sql =>
  sql`UPDATE matchmaking.rematches SET expires_at = 'epoch' WHERE ${which} AND NOT accepted`;

@Controller()
export class Rematches {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(Database) private readonly db: Database,
    @Inject(Outbox) private readonly outbox: Outbox,
    @Inject(Services) private readonly services: Services,
    @Inject(Aborters) private readonly aborters: Aborters,
    @Inject(StartWaiters) private readonly waiters: StartWaiters,
  ) {}

  @Serves()
  async offerRematch(call: RematchCall): Promise<RematchAnswer> {
    const game = await this.ownGame(call);
    if (!game.ok) return game;
    const obstacle = await this.obstacleTo(game.value, call);
    if (!obstacle) await this.offer(game.value, call);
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
    await this.db.query(withdrawOffers(sql`game_id = ${game.value.id}`));
    return this.present(game.value);
  }

  /** Asks the game service, since a player sees a game's end before the log tells of it. */
  private async ownGame({ input, playerId }: RematchCall): Promise<Answer<Game>> {
    const game = await this.services.call('getGame', input);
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

  /** An offer into the opponent's standing one accepts it. A computer accepts every offer. */
  private async offer(game: Game, { playerId, idempotencyKey }: RematchCall): Promise<void> {
    const nextId = rematchIdOf(game.id);
    const creation = creationOf(nextId, rematchSetupOf(game));
    const againstComputer = game.players.first.bot || game.players.second.bot;
    await this.db.query(sql`
      WITH offer AS (
        INSERT INTO matchmaking.rematches AS standing (game_id, offered_by, offer_key, expires_at, accepted)
        VALUES (
          ${game.id}, ${playerId}, ${idempotencyKey},
          now() + ${OFFER_MS} * interval '1 ms', ${againstComputer})
        ON CONFLICT (game_id) DO UPDATE SET
          offered_by = excluded.offered_by,
          offer_key = excluded.offer_key,
          expires_at = excluded.expires_at,
          accepted = standing.offered_by <> excluded.offered_by AND standing.expires_at > now()
        WHERE NOT standing.accepted AND standing.offer_key <> excluded.offer_key
        RETURNING accepted)
      ${publishWhere(this.outbox, [creation], sql`SELECT ${nextId}::text FROM offer WHERE accepted`)}`);
    this.outbox.wake();
  }

  private async present({ id, players }: Game): Promise<RematchAnswer> {
    const [row] = await this.db.query<{ by: string; expiresAt: Date; accepted: boolean }>(sql`
      SELECT offered_by AS by, expires_at AS "expiresAt", accepted FROM matchmaking.rematches
      WHERE game_id = ${id} AND (accepted OR expires_at > now())`);
    if (!row) return accept({ status: 'none' });
    if (row.accepted) {
      const gameId = rematchIdOf(id);
      return this.waiters.onceStarted(gameId, accept({ status: 'accepted', gameId }));
    }
    const offeredBy = row.by === players.first.id ? 'first' : 'second';
    return accept({ status: 'offered', offeredBy, expiresAt: row.expiresAt.toISOString() });
  }
}
