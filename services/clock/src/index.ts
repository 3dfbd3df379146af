import type { ServiceDefinition } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { Expiry } from './expiry.js';

export { rebuilds } from './rebuilds.js';

@Module({ controllers: [Expiry] })
class ClockModule {}

export const service: ServiceDefinition = {
  name: 'clock',
  module: ClockModule,
  needs: { storage: true, live: false },
};
