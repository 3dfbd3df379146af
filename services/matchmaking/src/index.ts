import type { ServiceDefinition } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { ComputerGames } from './computer/computer-games.js';
import { GameStarts, StartWaiters } from './games/game-starts.js';
import { Invites } from './invites/invites.js';

@Module({ controllers: [ComputerGames, Invites, GameStarts], providers: [StartWaiters] })
class MatchmakingModule {}

export const service: ServiceDefinition = {
  name: 'matchmaking',
  module: MatchmakingModule,
  needs: { storage: true, live: false },
};
