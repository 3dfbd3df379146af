import { type RatingEvent, ratingEvent } from '@crownhead/contracts';
import { Database, type Sql, sql } from '@crownhead/db';
import { type Batch, BatchTransport } from '@crownhead/log';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { Newsroom } from '../news/newsroom.js';
import { newsOfRatings } from '../news/rating-changes.js';
import { follow, type Follower } from './follow.js';

function writesFor(events: RatingEvent[]): Sql[] {
  const rows = events.flatMap(({ variant, entries }) =>
    entries.map(({ playerId, seq, after }) => ({
      player_id: playerId,
      variant,
      seq,
      rating: after,
    })),
  );
  return [
    sql`
      INSERT INTO matchmaking.ratings AS known
      SELECT DISTINCT ON (player_id, variant) *
      FROM json_populate_recordset(NULL::matchmaking.ratings, ${JSON.stringify(rows)})
      ORDER BY player_id, variant, seq DESC
      ON CONFLICT (player_id, variant) DO UPDATE SET seq = excluded.seq, rating = excluded.rating
      WHERE excluded.seq > known.seq`,
  ];
}

/** Keeps each player's latest rating in each variant, and tells them of each change. */
@Controller()
export class RatingProjection {
  private readonly follower: Follower;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(Database) db: Database,
    @Inject(Newsroom) newsroom: Newsroom,
  ) {
    this.follower = follow(transport, 'rating.events', ratingEvent, async (events) =>
      newsroom.alongWith(writesFor(events), await newsOfRatings(db, events)),
    );
  }

  @EventPattern('rating.events')
  read(@Payload() batch: Batch): Promise<void> {
    return this.follower(batch);
  }
}
