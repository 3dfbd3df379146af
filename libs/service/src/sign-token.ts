import { type Holder, OPERATOR, TOKEN_CLAIMS, toInstant } from '@crownhead/contracts';
import { SignJWT } from 'jose';
import type { KeyRing } from './key-ring.js';

const OPERATOR_TOKEN_SECONDS = 900;

export async function signToken(ring: KeyRing, holder: Holder, seconds: number) {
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
  return (await signToken(ring, { ...operator, roles: ['admin'] }, OPERATOR_TOKEN_SECONDS)).token;
}
