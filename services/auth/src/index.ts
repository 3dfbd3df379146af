import type { ServiceDefinition } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { Players } from './players/players.js';
import { AccessTokens, TokenKeys } from './tokens/access-tokens.js';
import { Renewals, Sessions } from './tokens/sessions.js';

@Module({ controllers: [Players, Renewals, TokenKeys], providers: [AccessTokens, Sessions] })
class AuthModule {}

export const service: ServiceDefinition = {
  name: 'auth',
  module: AuthModule,
  needs: { storage: true, live: false },
};
