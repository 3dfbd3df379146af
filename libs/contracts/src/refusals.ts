import * as z from 'zod';

/** Codes that any request may get. */
export const GENERAL_REFUSALS = [
  'invalid_request',
  'malformed_json',
  'too_large',
  'headers_too_large',
  'request_timeout',
  'unsupported_media_type',
  'not_found',
  'unauthenticated',
  'invalid_token',
  'token_expired',
  'sign_in_required',
  'forbidden',
  'banned',
  'rate_limited',
  'unavailable',
  'internal_error',
] as const;

export const refusalCode = z
  .enum([
    ...GENERAL_REFUSALS,
    'idempotency_key_reused',
    'too_many_subscriptions',
    'too_many_sockets',
    'invalid_refresh_token',
    'sign_in_off',
    'sign_in_failed',
    'player_not_found',
    'api_key_not_found',
    'too_many_api_keys',
    'unknown_variant',
    'invalid_options',
    'invite_not_found',
    'invite_expired',
    'invite_taken',
    'own_invite',
    'invite_cancelled',
    'ticket_not_found',
    'already_queued',
    'too_many_aborts',
    'game_in_play',
    'game_not_found',
    'not_a_player',
    'not_your_turn',
    'wrong_ply',
    'game_over',
    'illegal_move',
    'capture_required',
    'ambiguous_move',
    'already_offered',
    'no_such_offer',
    'no_take_back',
    'own_game',
    'note_not_found',
    'signal_not_found',
    'verification_not_found',
    'no_result',
  ])
  .meta({ id: 'RefusalCode' });
export type RefusalCode = z.infer<typeof refusalCode>;

export const refusalSchema = z.object({
  code: refusalCode,
  message: z.string(),
  candidates: z
    .array(z.string())
    .optional()
    .describe('The legal moves that could have been meant.'),
  retryAfterSeconds: z.int().optional(),
  traceId: z.string().optional(),
});
export type Refusal = z.infer<typeof refusalSchema>;

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}
export type Answer<Value> = { readonly ok: true; readonly value: Value } | Refused;

export const accept = <Value>(value: Value): Answer<Value> => ({ ok: true, value });

export const refuse = (
  code: RefusalCode,
  message: string,
  details?: Omit<Refusal, 'code' | 'message'>,
): Refused => ({ ok: false, refusal: { code, message, ...details } });

export const unavailable = (cause: string, retryAfterSeconds = 1): Refused =>
  refuse('unavailable', `${cause} Send the request again, with the same idempotency key.`, {
    retryAfterSeconds,
  });

export const gameNotFound = (): Refused => refuse('game_not_found', 'No game has this id.');

/** Names the first few fields at fault, and what is wrong with each. */
export function invalidRequest(error: z.ZodError): Refused {
  const faults = error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  return refuse('invalid_request', faults.join('; ').slice(0, 500));
}
