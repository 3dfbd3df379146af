import type { ServiceDefinition } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { Readers } from './ledger/readers.js';
import { RatingBatches } from './reads/batches.js';
import { Leaderboards } from './reads/leaderboards.js';
import { Ratings } from './reads/ratings.js';

export { rebuilds } from './rebuilds.js';

@Module({ controllers: [Readers, Ratings, RatingBatches, Leaderboards] })
class RatingModule {}

export const service: ServiceDefinition = {
  name: 'rating',
  module: RatingModule,
  needs: { storage: true, live: false },
};
