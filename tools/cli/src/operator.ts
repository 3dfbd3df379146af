import { createClient } from '@crownhead/client';
import { findInstallation, httpUrl, runningUrl } from '@crownhead/launcher';
import {
  DEFAULT_PORTS,
  KeyRing,
  Keys,
  operatorToken,
  readSettings,
} from '@crownhead/service/operator';

export interface OperatorOptions {
  data?: string;
  url?: string;
}

const RETRY_FOR_MS = 5_000;

/** It makes no first key, since a token signed by one that no server has would only mislead. */
export function openKeys({ data }: OperatorOptions) {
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

/** A client of the running gateway, with an admin's rights for 15 minutes. */
export async function operatorClient(options: OperatorOptions) {
  const { ring, folder } = openKeys(options);
  const url = options.url ?? gatewayOf(folder);
  return createClient({ url, apiKey: await operatorToken(ring), retryForMs: RETRY_FOR_MS });
}

/** Escapes what could steer a terminal or reorder a line, in a way that leaves JSON valid. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
