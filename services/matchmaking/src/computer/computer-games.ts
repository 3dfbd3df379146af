import { isDeepStrictEqual } from 'node:util';
import { accept, type GameSetup, refuse } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { Log, Outbox } from '@crownhead/log';
import {
  type AnswerTo,
  type PlayersCall,
  Serves,
  SETTINGS,
  type Settings,
} from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { StartWaiters } from '../games/start-waiters.js';
import { newGame } from '../games/new-game.js';
import { computerSeat, personSeat, seat, settleRules } from '../games/terms.js';

@Controller()
export class ComputerGames {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(Database) private readonly db: Database,
    @Inject(Log) private readonly log: Log,
    @Inject(Outbox) private readonly outbox: Outbox,
    @Inject(StartWaiters) private readonly waiters: StartWaiters,
  ) {}

  @Serves()
  async createBotGame(call: PlayersCall<'createBotGame'>): Promise<AnswerTo<'createBotGame'>> {
    const { input, playerId, idempotencyKey } = call;
    const rules = settleRules(this.settings, input);
    if (!rules.ok) return rules;
    const { level, side = 'random' } = input;
    const terms = { ...rules.value, level, side };
    const setup: GameSetup = {
      ...rules.value,
      timeControl: { kind: 'none' },
      mode: 'computer',
      players: seat(personSeat(playerId), side, computerSeat(level)),
    };
    const { gameId, chunk } = newGame(
      setup,
      (await this.log.describe()).gamePartitions,
      idempotencyKey,
    );

    const [made] = await this.db.query<{ terms: unknown; gameId: string }>(sql`
      WITH made AS (
        INSERT INTO matchmaking.computer_games (player_id, idempotency_key, terms, game_id)
        VALUES (${playerId}, ${idempotencyKey}, ${JSON.stringify(terms)}, ${gameId})
        ON CONFLICT DO NOTHING RETURNING terms, game_id AS "gameId"),
      published AS (${this.outbox.addWhere([chunk], sql`SELECT "gameId" FROM made`)})
      TABLE made`);
    this.outbox.wake();
    const row =
      made ??
      (await this.db.prisma.computerGame.findFirstOrThrow({ where: { playerId, idempotencyKey } }));
    if (!isDeepStrictEqual(row.terms, terms))
      return refuse('idempotency_key_reused', 'This key has started a game with other terms.');
    return this.waiters.onceStarted(row.gameId, accept({ gameId: row.gameId }));
  }
}
