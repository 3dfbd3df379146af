import { randomUUID } from 'node:crypto';
import { readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PublicKey } from '@crownhead/contracts';
import { causeOf } from '@crownhead/log';
import { keysIn } from '@crownhead/referee';
import type { Keys } from '@crownhead/service';
import { Logger } from '@nestjs/common';

const KEY_SET_FILE = /^journal\..+\.json$/;
const logger = new Logger('AuditKeys');

/**
 * The public half of every key that has signed games. They are kept in the keys folder, because
 * whoever could rewrite a game in the database could also put a key of their own beside it.
 */
export class AuditKeys {
  private constructor(
    private readonly folder: string,
    private readonly current: PublicKey,
  ) {}

  /** Files the present key before it signs anything, so that it outlasts its private half. */
  static async open(keys: Keys): Promise<AuditKeys> {
    const { jwk } = await keys.signingKey('journal');
    const folder = keys.folder;
    const name = `journal.${jwk.kid}.json`;
    if (!(await readdir(folder)).includes(name)) {
      const [file, keySet] = [join(folder, name), JSON.stringify({ keys: [jwk] })];
      const draft = `${file}.${randomUUID()}`;
      await writeFile(draft, keySet, { mode: 0o600, flush: true })
        .then(() => rename(draft, file))
        .catch((error: unknown) =>
          logger.warn(`Before replacing journal.pem, save ${keySet} as ${file}: ${causeOf(error)}`),
        );
    }
    return new AuditKeys(folder, jwk);
  }

  /** The present key first. The folder is listed each time, since another copy may have a newer one. */
  async all(): Promise<PublicKey[]> {
    const names = (await readdir(this.folder)).filter((name) => KEY_SET_FILE.test(name)).sort();
    const filed = (await Promise.all(names.map((name) => this.read(name)))).flat();
    return [...new Map([this.current, ...filed].map((key) => [key.kid, key])).values()];
  }

  private async read(name: string): Promise<PublicKey[]> {
    try {
      const keys = keysIn(
        JSON.parse(new TextDecoder().decode(await readFile(join(this.folder, name)))),
      );
      if (keys.length === 0) throw new Error('It holds no Ed25519 key');
      return keys;
    } catch (error) {
      logger.warn(`${name} in ${this.folder} is passed over: ${causeOf(error)}`);
      return [];
    }
  }
}
