import { refuse, type Refused } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { Inject, Injectable } from '@nestjs/common';
import { gathered } from '../queue/gathered.js';
import { REMEMBERED_MS, waitLeftMs } from './penalty.js';

/** Keeps those who abort game after game away from strangers for a while. */
@Injectable()
export class Aborters {
  private readonly recordOf = gathered((ids: readonly string[]) => this.recordsOf(ids));

  constructor(@Inject(Database) private readonly db: Database) {}

  async refusalOf(playerId: string): Promise<Refused | undefined> {
    const record = await this.recordOf(playerId);
    if (!record) return undefined;
    const retryAfterSeconds = Math.ceil(waitLeftMs(record.aborts, record.sinceLastMs) / 1_000);
    if (retryAfterSeconds === 0) return undefined;
    const message = `You made no first move in ${record.aborts} games. Wait ${retryAfterSeconds} s.`;
    return refuse('too_many_aborts', message, { retryAfterSeconds });
  }

  private async recordsOf(playerIds: readonly string[]) {
    const rows = await this.db.query<{ id: string; aborts: number; sinceLastMs: number }>(sql`
      SELECT player_id AS id, count(*)::int AS aborts,
        (extract(epoch FROM now() - max(at)) * 1000)::float8 AS "sinceLastMs"
      FROM matchmaking.aborts
      WHERE player_id = ANY(${playerIds}) AND at > now() - ${REMEMBERED_MS} * interval '1 ms'
      GROUP BY player_id`);
    const byPlayer = new Map(rows.map((row) => [row.id, row]));
    return playerIds.map((id) => byPlayer.get(id));
  }
}
