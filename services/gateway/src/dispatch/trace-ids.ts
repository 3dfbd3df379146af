import { hash } from 'node:crypto';
import { LIMITS, operations } from '@crownhead/contracts';
import { randomText } from '@crownhead/service';
import { ignoresToken } from '../rest/callers.js';
import type { Request } from './ports.js';

/** Strangers share one space of keys, where a short one could be another's by chance. */
const ANONYMOUS_KEY_LENGTH = 16;

const prefix = randomText(8);
let made = 0;

export const isKey = (key: unknown): key is string =>
  typeof key === 'string' && key.length > 0 && key.length <= LIMITS.idempotencyKeyLength;

export const freshTraceId = (): string => `${prefix}.${(++made).toString(36)}`;

/**
 * One value is a request's trace id, its idempotency key between services, and the `commandId` of
 * its events. It is a hash, since a client's own text must not reach an event or a log. It is no
 * secret: a client cannot send it as a key, and auth derives nothing from it without its own.
 */
export function traceIdOf({ operation, caller, idempotencyKey: key }: Request): string {
  if (!isKey(key)) return freshTraceId();
  // A try that is repeated on a new socket, with no token yet, must find the same session.
  const owner = ignoresToken(operations[operation]) ? null : caller.playerId;
  if (owner === null && key.length < ANONYMOUS_KEY_LENGTH) return freshTraceId();
  return hash('sha256', `${owner} ${key}`, 'base64url').slice(0, 22);
}
