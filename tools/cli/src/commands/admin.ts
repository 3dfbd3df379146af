import { operatorToken } from '@crownhead/auth';
import { createClient } from '@crownhead/client';
import type { Role } from '@crownhead/contracts';
import { findInstallation, httpUrl, runningUrl } from '@crownhead/launcher';
import { DEFAULT_PORTS, KeyRing, Keys, readSettings } from '@crownhead/service';

export interface AdminOptions {
  data?: string;
  url?: string;
  revokeOld?: boolean;
}

const RETRY_FOR_MS = 5_000;

/** It makes no first key, since a token signed by one that no server has would only mislead. */
function open({ data }: AdminOptions) {
  const { keysDir, folder } = findInstallation(data, readSettings(process.env).CROWNHEAD_KEYS);
  const keys = new Keys(keysDir);
  if (keys.tokenKeys().length === 0)
    throw new Error(`${keysDir} holds no keys. Start Crownhead first, or give --data.`);
  return { ring: new KeyRing(keys), folder };
}

function gatewayOf(folder: string | undefined): string {
  if (folder === undefined) return httpUrl('127.0.0.1', DEFAULT_PORTS.gateway);
  const url = runningUrl(folder);
  if (!url) throw new Error(`Crownhead is not running from ${folder}. Start it, or give --url.`);
  return url;
}

export async function token(options: AdminOptions): Promise<void> {
  console.log(await operatorToken(open(options).ring));
}

export async function changeRole(
  change: 'grantRole' | 'revokeRole',
  input: { playerId: string; role: Role },
  options: AdminOptions,
): Promise<void> {
  const { ring, folder } = open(options);
  const url = options.url ?? gatewayOf(folder);
  const client = createClient({ url, apiKey: await operatorToken(ring), retryForMs: RETRY_FOR_MS });
  const { id, nickname, roles } = await client[change](input);
  console.log(`${id} (${nickname}) is now: ${['player', ...roles].join(', ')}`);
}

export async function rotateKey(options: AdminOptions): Promise<void> {
  const { kid } = await open(options).ring.rotate(options);
  console.log(`Tokens are now signed by the key ${kid}`);
}
