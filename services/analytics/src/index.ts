import type { ServiceDefinition } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { ExportsModule } from './exports/module.js';
import { InsightsModule } from './insights/module.js';
import { Readers } from './projections/readers.js';
import { StatisticsModule } from './statistics/module.js';

export { rebuilds } from './rebuilds.js';

@Module({ imports: [StatisticsModule, InsightsModule, ExportsModule], controllers: [Readers] })
class AnalyticsModule {}

export const service: ServiceDefinition = {
  name: 'analytics',
  module: AnalyticsModule,
  needs: { storage: true, live: false },
};
