import { accept, type Holder, OPERATOR, TOKEN_CLAIMS, toInstant } from '@crownhead/contracts';
import { type AnswerTo, KeyRing, Keys, Serves, SETTINGS, type Settings } from '@crownhead/service';
import { Controller, Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { SignJWT } from 'jose';

const OPERATOR_TOKEN_SECONDS = 900;

async function sign(ring: KeyRing, holder: Holder, seconds: number) {
  const { playerId, credentialId, ...rights } = holder;
  const { privateKey, jwk } = await ring.signing();
  const expiry = Math.ceil(Date.now() / 1_000) + seconds;
  const token = await new SignJWT({ sid: credentialId, ...rights })
    .setProtectedHeader({ alg: 'EdDSA', kid: jwk.kid })
    .setIssuer(TOKEN_CLAIMS.issuer)
    .setAudience(TOKEN_CLAIMS.audience)
    .setSubject(playerId)
    .setIssuedAt()
    .setExpirationTime(expiry)
    .sign(privateKey);
  return { token, expiresAt: toInstant(expiry * 1_000) };
}

/** An admin's token that is no player's, for whoever can read the keys. */
export async function operatorToken(ring: KeyRing): Promise<string> {
  const operator = { playerId: OPERATOR, credentialId: OPERATOR, signedIn: false, seq: 0 };
  return (await sign(ring, { ...operator, roles: ['admin'] }, OPERATOR_TOKEN_SECONDS)).token;
}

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
    return sign(this.ring, holder, this.settings.CROWNHEAD_TOKEN_SECONDS);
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
