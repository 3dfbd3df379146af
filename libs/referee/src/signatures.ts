import { createPublicKey, type KeyObject, verify } from 'node:crypto';
import type { GameEvent, PublicKey } from '@crownhead/contracts';
import { z } from 'zod';

/** What is wrong with a game, and the first event that it touches. */
export interface Fault {
  readonly seq: number;
  readonly message: string;
}

/** Ed25519 over the hex text of the hash of event `seq`, in base64url. */
export interface GameSignature {
  readonly gameId: string;
  readonly seq: number;
  readonly keyId: string;
  readonly value: string;
}

/** By `kid`. */
export type TrustedKeys = ReadonlyMap<string, KeyObject>;

const anyKeySet = z.object({ keys: z.array(z.unknown()) });
const ed25519Key = z.object({
  kty: z.literal('OKP'),
  crv: z.literal('Ed25519'),
  x: z.string().regex(/^[\w-]{43}$/),
  kid: z.string(),
});

/** The Ed25519 keys of a JWKS. As RFC 7517 asks, any others are passed over. */
export function keysIn(jwks: unknown): PublicKey[] {
  return (anyKeySet.safeParse(jwks).data?.keys ?? []).flatMap((each) => {
    const key = ed25519Key.safeParse(each).data;
    return key ? [{ ...key, alg: 'EdDSA', use: 'sig' }] : [];
  });
}

export const trust = (keys: readonly PublicKey[]): TrustedKeys =>
  new Map(keys.map((key) => [key.kid, createPublicKey({ key, format: 'jwk' })]));

/** Why a signature does not vouch for a log that ends with `last`. */
export function signatureFault(
  last: Pick<GameEvent, 'gameId' | 'seq' | 'hash'>,
  { gameId, seq, keyId, value }: GameSignature,
  keys: TrustedKeys,
): Fault | undefined {
  if (gameId !== last.gameId) return { seq: last.seq, message: "The signature is another game's" };
  if (seq > last.seq) {
    const message = `It is missing: the log stops after seq ${last.seq}, but the signature is over seq ${seq}`;
    return { seq: last.seq + 1, message };
  }
  if (seq < last.seq)
    return {
      seq: Math.max(1, seq + 1),
      message: `It is not covered by the signature, which is over seq ${seq}`,
    };
  const key = keys.get(keyId);
  if (!key) return { seq, message: `The signature is by key ${keyId}, which is not a trusted key` };
  const bytes = Buffer.from(value, 'base64url');
  // Decoding passes over stray characters.
  if (bytes.toString('base64url') === value && verify(null, Buffer.from(last.hash), key, bytes))
    return undefined;
  return { seq, message: 'The signature does not match: it, or an event up to here, was changed' };
}

const MOST_CHARACTERS_A_MESSAGE = 1_000;

/** A fault may quote whatever a forger wrote. This makes it safe to store and to print. */
export const printable = (text: string): string =>
  text
    .slice(0, MOST_CHARACTERS_A_MESSAGE)
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (each) => `\\u{${each.codePointAt(0)?.toString(16)}}`);
