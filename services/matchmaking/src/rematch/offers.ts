import type { Game } from '@crownhead/contracts';
import { Database, raw, type Sql, sql } from '@crownhead/db';
import { Outbox } from '@crownhead/log';
import { randomText } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import { creationOf } from '../games/new-game.js';
import { instantOf } from '../news/news.js';
import { Newsroom, tell } from '../news/newsroom.js';
import { rematchIdOf, rematchSetupOf } from './next-game.js';

/** A game must not start long after its player has given up waiting for it. */
const OFFER_MS = 60_000;
/** A late repeat of any of this many requests changes nothing. */
const KEYS_KEPT = raw('32');
const STANDS = raw('NOT r.accepted AND NOT r.withdrawn AND r.expires_at > now()');

interface Request {
  readonly playerId: string;
  readonly idempotencyKey: string;
}

export interface Offer {
  readonly by: string;
  readonly expiresAt: Date;
  readonly accepted: boolean;
  readonly nextId: string;
}

/** The latest offer of each game's rematch. Every change is one statement, with its news. */
@Injectable()
export class Offers {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Outbox) private readonly outbox: Outbox,
    @Inject(Newsroom) private readonly newsroom: Newsroom,
  ) {}

  /** One that stands, or has been accepted. */
  async find(gameId: string): Promise<Offer | undefined> {
    const [offer] = await this.db.query<Offer>(sql`
      SELECT offered_by AS by, expires_at AS "expiresAt", accepted, next_id AS "nextId"
      FROM matchmaking.rematches r WHERE game_id = ${gameId} AND (accepted OR ${STANDS})`);
    return offer;
  }

  /** An offer into the opponent's standing one accepts it. A computer accepts every offer. */
  async make(game: Game, { playerId, idempotencyKey }: Request): Promise<void> {
    const { first, second } = game.players;
    const opponent = first.id === playerId ? second : first;
    const nextId = rematchIdOf(game.id);
    const creation = creationOf(nextId, rematchSetupOf(game), idempotencyKey);
    await this.newsroom.commit(sql`
      WITH offer AS (
        INSERT INTO matchmaking.rematches AS r
          (game_id, next_id, offered_by, offered_to, keys, expires_at, accepted)
        VALUES (
          ${game.id}, ${nextId}, ${playerId}, ${opponent.id}, ${[`offer ${idempotencyKey}`]},
          now() + ${OFFER_MS} * interval '1 ms', ${opponent.bot})
        ON CONFLICT (game_id) DO UPDATE SET
          offered_by = excluded.offered_by,
          offered_to = excluded.offered_to,
          keys = (excluded.keys || r.keys)[:${KEYS_KEPT}],
          expires_at = excluded.expires_at,
          withdrawn = false,
          accepted = ${STANDS} AND r.offered_by <> excluded.offered_by
        WHERE NOT r.accepted AND NOT r.keys @> excluded.keys
        RETURNING *),
      published AS (
        ${this.outbox.addWhere([creation], sql`SELECT next_id FROM offer WHERE accepted`)})
      ${tell(sql`
        SELECT offered_to, jsonb_build_object(
          'type', 'RematchOffered', 'gameId', game_id, 'expiresAt', ${instantOf(sql`expires_at`)})
        FROM offer WHERE NOT accepted`)}`);
    this.outbox.wake();
  }

  /** Withdraws the player's own offer, or declines their opponent's. */
  cancel(gameId: string, { playerId, idempotencyKey }: Request): Promise<void> {
    return this.withdraw(sql`game_id = ${gameId}`, [playerId], `cancel ${idempotencyKey}`);
  }

  withdrawAllOf(playerIds: readonly string[]): Promise<void> {
    return this.withdraw(
      sql`offered_by = ANY(${playerIds})`,
      playerIds,
      `departure ${randomText(8)}`,
    );
  }

  /** The row stays, with its keys. The player who is not among `doers` is told. */
  private withdraw(which: Sql, doers: readonly string[], key: string): Promise<void> {
    return this.newsroom.commit(sql`
      WITH gone AS (
        UPDATE matchmaking.rematches r SET withdrawn = true, keys = (${key}::text || keys)[:${KEYS_KEPT}]
        WHERE ${which} AND ${STANDS} AND ${key} <> ALL(keys) RETURNING *)
      ${tell(sql`
        SELECT other, jsonb_build_object('type', 'RematchCancelled', 'gameId', game_id)
        FROM gone, unnest(ARRAY[offered_by, offered_to]) other WHERE other <> ALL(${doers})`)}`);
  }
}
