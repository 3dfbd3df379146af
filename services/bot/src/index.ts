import type { ServiceDefinition } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { BotGames } from './games/bot-games.js';
import { Turns } from './thinking/turns.js';

export { rebuilds } from './rebuilds.js';

@Module({ controllers: [BotGames], providers: [Turns] })
class BotModule {}

export const service: ServiceDefinition = {
  name: 'bot',
  module: BotModule,
  needs: { storage: true, live: false },
};
