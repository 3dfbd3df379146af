import { accept, type Holder } from '@crownhead/contracts';
import {
  type AnswerTo,
  KeyRing,
  Keys,
  Serves,
  SETTINGS,
  type Settings,
  signToken,
} from '@crownhead/service';
import { Controller, Inject, Injectable, type OnModuleInit } from '@nestjs/common';

@Injectable()
export class AccessTokens implements OnModuleInit {
  readonly ring: KeyRing;

  constructor(
    @Inject(Keys) keys: Keys,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    this.ring = new KeyRing(keys);
  }

  /** A key that cannot be read stops the start. */
  async onModuleInit(): Promise<void> {
    await this.ring.published();
  }

  issue(holder: Holder): Promise<{ token: string; expiresAt: string }> {
    return signToken(this.ring, holder, this.settings.CROWNHEAD_TOKEN_SECONDS);
  }
}

@Controller()
export class TokenKeys {
  constructor(@Inject(AccessTokens) private readonly tokens: AccessTokens) {}

  @Serves()
  async getTokenKeys(): Promise<AnswerTo<'getTokenKeys'>> {
    return accept({ keys: await this.tokens.ring.published() });
  }

  @Serves()
  listTokenKeys(): Promise<AnswerTo<'listTokenKeys'>> {
    return this.getTokenKeys();
  }
}
