import { accept, TOKEN_CLAIMS, toInstant } from '@crownhead/contracts';
import {
  type AnswerTo,
  Keys,
  Serves,
  SETTINGS,
  type Settings,
  type SigningKey,
} from '@crownhead/service';
import { Controller, Inject, Injectable } from '@nestjs/common';
import { SignJWT } from 'jose';

@Injectable()
export class AccessTokens {
  readonly key: Promise<SigningKey>;

  constructor(
    @Inject(Keys) keys: Keys,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    this.key = keys.signingKey('token');
  }

  async issue(playerId: string): Promise<{ token: string; expiresAt: string }> {
    const { privateKey, jwk } = await this.key;
    const expiry = Math.ceil(Date.now() / 1_000) + this.settings.CROWNHEAD_TOKEN_SECONDS;
    const token = await new SignJWT()
      .setProtectedHeader({ alg: 'EdDSA', kid: jwk.kid })
      .setIssuer(TOKEN_CLAIMS.issuer)
      .setAudience(TOKEN_CLAIMS.audience)
      .setSubject(playerId)
      .setIssuedAt()
      .setExpirationTime(expiry)
      .sign(privateKey);
    return { token, expiresAt: toInstant(expiry * 1_000) };
  }
}

@Controller()
export class TokenKeys {
  constructor(@Inject(AccessTokens) private readonly tokens: AccessTokens) {}

  @Serves()
  async getTokenKeys(): Promise<AnswerTo<'getTokenKeys'>> {
    return accept({ keys: [{ ...(await this.tokens.key).jwk }] });
  }
}
