import { Database, sql } from '@crownhead/db';
import { databaseGauge } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';

@Injectable()
export class QueueMetrics {
  constructor(@Inject(Database) db: Database) {
    databaseGauge(
      db,
      'crownhead_tickets_waiting',
      'Players who wait for an opponent',
      sql`SELECT count(*)::float8 AS value FROM matchmaking.queue`,
    );
  }
}
