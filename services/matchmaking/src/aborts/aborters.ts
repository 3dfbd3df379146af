import { refuse, type Refused } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { Inject, Injectable } from '@nestjs/common';
import { REMEMBERED_MS, waitLeftMs } from './penalty.js';

/** Keeps those who abort game after game away from strangers for a while. */
@Injectable()
export class Aborters {
  constructor(@Inject(Database) private readonly db: Database) {}

  async refusalOf(playerId: string): Promise<Refused | undefined> {
    const [record] = await this.db.query<{ aborts: number; sinceLastMs: number }>(sql`
      SELECT count(*)::int AS aborts,
        (extract(epoch FROM now() - max(at)) * 1000)::float8 AS "sinceLastMs"
      FROM matchmaking.aborts
      WHERE player_id = ${playerId} AND at > now() - ${REMEMBERED_MS} * interval '1 ms'
      GROUP BY player_id`);
    if (!record) return undefined;
    const retryAfterSeconds = Math.ceil(waitLeftMs(record.aborts, record.sinceLastMs) / 1_000);
    if (retryAfterSeconds === 0) return undefined;
    const message = `You made no first move in ${record.aborts} games. Wait ${retryAfterSeconds} s.`;
    return refuse('too_many_aborts', message, { retryAfterSeconds });
  }
}
