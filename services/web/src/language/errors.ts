import { CrownheadError, type ErrorCode } from '@crownhead/client';
import { t } from './error-strings.js';
import { language } from './language.js';

type Key = Parameters<typeof t>[0];

/** Codes that mean the same to a player as another does. */
const TOLD_AS: Partial<Record<ErrorCode, Key>> = {
  timeout: 'unavailable',
  request_timeout: 'network_error',
  closed: 'network_error',
  unexpected_answer: 'unavailable',
  too_many_subscriptions: 'too_many_sockets',
  token_expired: 'invalid_token',
  invalid_refresh_token: 'invalid_token',
};

/** Such as "in 2 minutes". It is rounded up, so that the wait is over by then. */
function whenText(seconds: number | undefined): string {
  if (!seconds) return t('soon');
  const relative = new Intl.RelativeTimeFormat(language.value);
  return seconds < 60
    ? relative.format(seconds, 'second')
    : relative.format(Math.ceil(seconds / 60), 'minute');
}

/** A sentence in the player's language. What only staff or programs meet keeps the server's. */
export function errorText(error: unknown): string {
  if (!(error instanceof CrownheadError))
    return error instanceof Error ? error.message : t('internal_error');
  const key = TOLD_AS[error.code] ?? (error.code as Key);
  const text = t(key, { cause: error.message, when: whenText(error.retryAfterSeconds) });
  return text === key ? error.message : text;
}
