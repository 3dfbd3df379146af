import { sign } from 'node:crypto';
import type { GameEvent } from '@crownhead/contracts';
import type { Database, Prisma } from '@crownhead/db';
import type { Keys, SigningKey } from '@crownhead/service';

export interface Signature {
  readonly gameId: string;
  readonly seq: number;
  readonly keyId: string;
  readonly signature: string;
}

/** Signs the end of a hash chain, so that it cannot be rewritten without the private key. */
export class Signer {
  private constructor(private readonly key: SigningKey) {}

  /** Stores the public key first, where it stays after the private one is replaced. */
  static async open(keys: Keys, db: Database): Promise<Signer> {
    const key = await keys.signingKey('journal');
    const data = { id: key.jwk.kid, jwk: key.jwk as Prisma.InputJsonObject };
    await db.prisma.signingKey.createMany({ data, skipDuplicates: true });
    return new Signer(key);
  }

  sign({ gameId, seq, hash }: GameEvent): Signature {
    const signature = sign(null, Buffer.from(hash), this.key.privateKey).toString('base64url');
    return { gameId, seq, keyId: this.key.jwk.kid, signature };
  }
}
