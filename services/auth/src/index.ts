import type { ServiceDefinition } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { Bans } from './moderation/bans.js';
import { Directory } from './moderation/directory.js';
import { Notes } from './moderation/notes.js';
import { Accounts } from './players/accounts.js';
import { Changes } from './players/changes.js';
import { NoticeBoard } from './players/notice-board.js';
import { Players } from './players/players.js';
import { Roles } from './players/roles.js';
import { Provider } from './sign-in/provider.js';
import { SignIns } from './sign-in/sign-ins.js';
import { AccessTokens, TokenKeys } from './tokens/access-tokens.js';
import { ApiKeys } from './tokens/api-keys.js';
import { Secrets } from './tokens/secrets.js';
import { Renewals, Sessions } from './tokens/sessions.js';

@Module({
  controllers: [
    Accounts,
    ApiKeys,
    Bans,
    Directory,
    Notes,
    NoticeBoard,
    Players,
    Renewals,
    Roles,
    SignIns,
    TokenKeys,
  ],
  providers: [AccessTokens, Changes, Provider, Secrets, Sessions],
})
class AuthModule {}

export const service: ServiceDefinition = {
  name: 'auth',
  module: AuthModule,
  needs: { storage: true, live: false },
};
