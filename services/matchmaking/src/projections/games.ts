import { type LifecycleRecord, lifecycleRecord } from '@crownhead/contracts';
import { Database, type Sql, sql } from '@crownhead/db';
import { type Batch, BatchTransport } from '@crownhead/log';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { aborterIn } from '../aborts/penalty.js';
import { Newsroom } from '../news/newsroom.js';
import { newsOfStarts } from '../news/starts.js';
import { follow, type Follower } from './follow.js';

function writesFor(records: LifecycleRecord[]): Sql[] {
  const ids = records.map(({ gameId }) => gameId);
  const endings = records.map(({ type }) => type === 'GameFinished');
  const aborts = records.flatMap((record) => {
    const playerId = aborterIn(record);
    return playerId ? [{ game_id: record.gameId, player_id: playerId, at: record.at }] : [];
  });
  return [
    sql`
      INSERT INTO matchmaking.started_games (id, ended)
      SELECT id, bool_or(ended) FROM unnest(${ids}::text[], ${endings}::bool[]) AS read (id, ended)
      GROUP BY id
      ON CONFLICT (id) DO UPDATE SET ended = true WHERE excluded.ended`,
    sql`
      INSERT INTO matchmaking.aborts
      SELECT * FROM json_populate_recordset(NULL::matchmaking.aborts, ${JSON.stringify(aborts)})
      ON CONFLICT DO NOTHING`,
  ];
}

/** Keeps which games have started and ended, and who aborted them, and tells players of the starts. */
@Controller()
export class GameProjection {
  private readonly follower: Follower;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(Database) db: Database,
    @Inject(Newsroom) newsroom: Newsroom,
  ) {
    this.follower = follow(transport, 'game.lifecycle', lifecycleRecord, async (records) =>
      newsroom.alongWith(writesFor(records), await newsOfStarts(db, records)),
    );
  }

  @EventPattern('game.lifecycle')
  read(@Payload() batch: Batch): Promise<void> {
    return this.follower(batch);
  }
}
