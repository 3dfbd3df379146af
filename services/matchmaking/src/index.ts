import type { ServiceDefinition } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { GameStarts, StartWaiters } from './games/game-starts.js';
import { Invites } from './invites/invites.js';

@Module({ controllers: [Invites, GameStarts], providers: [StartWaiters] })
class MatchmakingModule {}

export const service: ServiceDefinition = {
  name: 'matchmaking',
  module: MatchmakingModule,
  needs: { storage: true, live: false },
};
