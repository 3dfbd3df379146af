import { accept, gameNotFound, partitionOfGame, refuse } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { type GameSignature, writeSignedLog } from '@crownhead/referee';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { AuditKeys } from './audit-keys.js';
import { glanceAt, isEnding } from './inspection/scope.js';
import { lastSignatureOf } from './last-signature.js';

/** What anyone needs to check a game without trusting the database. */
@Controller()
export class Proofs {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(AuditKeys) private readonly keys: AuditKeys,
  ) {}

  /** Nothing is signed on request, since that would vouch for whatever the database holds. */
  @Serves()
  async getGameLog({ input: { gameId } }: Call<'getGameLog'>): Promise<AnswerTo<'getGameLog'>> {
    if (partitionOfGame(gameId) === undefined) return gameNotFound();
    const [row] = await this.db.query<{ events: string[]; signature: GameSignature | null }>(sql`
      SELECT to_json(ARRAY(SELECT body FROM game.events WHERE game_id = ${gameId} ORDER BY seq)) AS events,
        ${lastSignatureOf(sql`${gameId}`)} AS signature`);
    const last = row?.events.at(-1);
    if (!row || last === undefined) return gameNotFound();
    if (!row.signature && !isEnding(glanceAt(last)))
      return refuse('game_in_play', 'A log is signed when its game ends.');
    return accept(writeSignedLog(row.events, row.signature ?? undefined));
  }

  @Serves()
  async listAuditKeys(): Promise<AnswerTo<'listAuditKeys'>> {
    return accept({ keys: await this.keys.all() });
  }
}
