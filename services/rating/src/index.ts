import type { ServiceDefinition } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { Erasures } from './ledger/erasures.js';
import { Results } from './ledger/results.js';
import { RatingBatches } from './reads/batches.js';
import { Leaderboards } from './reads/leaderboards.js';
import { Ratings } from './reads/ratings.js';

@Module({ controllers: [Results, Erasures, Ratings, RatingBatches, Leaderboards] })
class RatingModule {}

export const service: ServiceDefinition = {
  name: 'rating',
  module: RatingModule,
  needs: { storage: true, live: false },
};
