import { Database, sql } from '@crownhead/db';
import { databaseGauge } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';

@Injectable()
export class VerificationMetrics {
  constructor(@Inject(Database) db: Database) {
    databaseGauge(
      db,
      'crownhead_verification_faults',
      'Faults found by the verifications that have finished in the last 24 hours',
      sql`
        SELECT sum(faults)::float8 AS value FROM game.verifications
        WHERE finished_at > now() - interval '24 hours'`,
    );
  }
}
