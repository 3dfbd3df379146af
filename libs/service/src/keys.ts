import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
  randomBytes,
} from 'node:crypto';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { PublicKey } from '@crownhead/contracts';
import { calculateJwkThumbprint } from 'jose';

export interface SigningKey {
  readonly privateKey: KeyObject;
  /** The public half. Its `kid` is its thumbprint. */
  readonly jwk: PublicKey;
}

/** The first key of access tokens, or one that a rotation made, with its time in ms. */
export type TokenKeyName = 'token' | `token.${number}`;
const TOKEN_KEY_FILE = /^(token(?:\.(\d+))?)\.pem$/;

interface KeyOptions {
  /** False where services do not share one folder, so that each would make a key of its own. */
  readonly mayMake?: boolean;
  readonly onMade?: (file: string) => void;
}

/** An installation's secrets, kept outside the database. Each is made when it is first needed. */
export class Keys {
  constructor(
    readonly folder: string,
    private readonly options: KeyOptions = {},
  ) {}

  /** Makes all that services would, so that the folder can be read-only. It replaces nothing. */
  async makeMissing(): Promise<void> {
    this.secret('service');
    this.secret('session');
    await this.signingKey(this.tokenKeys().at(-1)?.name ?? 'token');
    const { jwk } = await this.signingKey('journal');
    this.readOrMake(`journal.${jwk.kid}.json`, () => JSON.stringify({ keys: [jwk] }));
  }

  secret(name: 'service' | 'session'): string {
    const secret = this.readOrMake(`${name}.secret`, () =>
      randomBytes(32).toString('base64url'),
    ).trim();
    if (secret.length < 32)
      throw new Error(`${name}.secret in ${this.folder} is under 32 characters.`);
    return secret;
  }

  /** Those that there are, oldest first. It makes none. */
  tokenKeys(): { name: TokenKeyName; madeAt: number }[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .map((file) => TOKEN_KEY_FILE.exec(file))
      .filter((match) => match !== null)
      .map(([, name, time]) => ({ name: name as TokenKeyName, madeAt: Number(time ?? 0) }))
      .sort((a, b) => a.madeAt - b.madeAt);
  }

  removeTokenKey(name: TokenKeyName): void {
    rmSync(join(this.folder, `${name}.pem`), { force: true });
  }

  async signingKey(name: TokenKeyName | 'journal'): Promise<SigningKey> {
    const make = () =>
      generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
    const pem = this.readOrMake(`${name}.pem`, make);
    const fault = `${name}.pem in ${this.folder} is not an Ed25519 private key.`;
    let privateKey: KeyObject;
    try {
      privateKey = createPrivateKey(pem);
    } catch (cause) {
      throw new Error(fault, { cause });
    }
    if (privateKey.asymmetricKeyType !== 'ed25519') throw new Error(fault);
    const jwk = createPublicKey(privateKey).export({ format: 'jwk' }) as SigningKey['jwk'];
    return {
      privateKey,
      jwk: { ...jwk, kid: await calculateJwkThumbprint(jwk), alg: 'EdDSA', use: 'sig' },
    };
  }

  private readOrMake(name: string, make: () => string | Buffer): string {
    const file = join(this.folder, name);
    if (!existsSync(file)) {
      const missing = (why: string) =>
        `${name} is missing from ${this.folder} (CROWNHEAD_KEYS), and ${why}. Give every service the same keys: "crownhead keys create" makes a new set.`;
      if (this.options.mayMake === false) throw new Error(missing('CROWNHEAD_MAKE_KEYS is off'));
      try {
        this.writeOnce(file, make());
      } catch (cause) {
        const { code } = cause as NodeJS.ErrnoException;
        throw new Error(missing(`cannot be made there (${code})`), { cause });
      }
    }
    return readFileSync(file, 'utf8');
  }

  /** Services start together. A link fails if its name is taken, so all read the winner's file. */
  private writeOnce(file: string, content: string | Buffer): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const draft = `${file}.${randomBytes(6).toString('hex')}`;
    writeFileSync(draft, content, { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
      this.options.onMade?.(file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    } finally {
      rmSync(draft);
    }
  }
}
