import { LONGEST_TOKEN_SECONDS, type PublicKey } from '@crownhead/contracts';
import type { Keys, SigningKey, TokenKeyName } from './keys.js';

/**
 * The keys of access tokens. The newest signs, and an older one is published for as long as a
 * token of its could last. The folder is listed each time, so a rotation needs no restart.
 */
export class KeyRing {
  private readonly loaded = new Map<TokenKeyName, SigningKey>();

  constructor(private readonly keys: Keys) {}

  signing(): Promise<SigningKey> {
    return this.load(this.keys.tokenKeys().at(-1)?.name ?? 'token');
  }

  async published(now = Date.now()): Promise<PublicKey[]> {
    await this.signing();
    return Promise.all(this.inUse(now).map(async (name) => (await this.load(name)).jwk));
  }

  /** Makes a new key, and deletes those that are no longer published, or with `revokeOld` all others. */
  async rotate({ revokeOld = false }, now = Date.now()): Promise<PublicKey> {
    const old = this.keys.tokenKeys();
    const { jwk } = await this.load(`token.${Math.max(now, (old.at(-1)?.madeAt ?? 0) + 1)}`);
    const kept = revokeOld ? [] : this.inUse(now);
    for (const { name } of old) if (!kept.includes(name)) this.keys.removeTokenKey(name);
    return jwk;
  }

  private inUse(now: number): TokenKeyName[] {
    const all = this.keys.tokenKeys();
    const replacedAt = (index: number) => all[index + 1]?.madeAt ?? Infinity;
    return all
      .filter((_, index) => now < replacedAt(index) + LONGEST_TOKEN_SECONDS * 1_000)
      .map(({ name }) => name);
  }

  private async load(name: TokenKeyName): Promise<SigningKey> {
    const key = this.loaded.get(name) ?? (await this.keys.signingKey(name));
    this.loaded.set(name, key);
    return key;
  }
}
