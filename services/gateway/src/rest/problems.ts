import { STATUS_CODES } from 'node:http';
import {
  LIMITS,
  type Refusal,
  type RefusalCode,
  refusalCode,
  refusalSchema,
  refuse,
} from '@crownhead/contracts';
import { TRACE_HEADER } from '@crownhead/service';
import { HttpException, Logger } from '@nestjs/common';
import { errorCodes, type FastifyReply, type FastifyRequest } from 'fastify';
import { z } from 'zod';
import { refused } from '../dispatch/answered.js';
import { freshTraceId } from '../dispatch/trace-ids.js';

export const PROBLEM_MEDIA_TYPE = 'application/problem+json';

export const STATUS_OF: Readonly<Record<RefusalCode, number>> = {
  invalid_request: 400,
  malformed_json: 400,
  unauthenticated: 401,
  invalid_token: 401,
  token_expired: 401,
  invalid_refresh_token: 401,
  sign_in_failed: 401,
  sign_in_required: 403,
  sign_in_off: 403,
  forbidden: 403,
  not_a_player: 403,
  own_game: 403,
  banned: 403,
  not_found: 404,
  player_not_found: 404,
  api_key_not_found: 404,
  invite_not_found: 404,
  ticket_not_found: 404,
  game_not_found: 404,
  verification_not_found: 404,
  signal_not_found: 404,
  note_not_found: 404,
  request_timeout: 408,
  too_many_api_keys: 409,
  invite_taken: 409,
  own_invite: 409,
  already_queued: 409,
  game_in_play: 409,
  not_your_turn: 409,
  wrong_ply: 409,
  game_over: 409,
  already_offered: 409,
  no_such_offer: 409,
  no_take_back: 409,
  no_result: 409,
  invite_expired: 410,
  invite_cancelled: 410,
  too_large: 413,
  unsupported_media_type: 415,
  idempotency_key_reused: 422,
  unknown_variant: 422,
  invalid_options: 422,
  illegal_move: 422,
  capture_required: 422,
  ambiguous_move: 422,
  rate_limited: 429,
  too_many_aborts: 429,
  too_many_subscriptions: 429,
  too_many_sockets: 429,
  headers_too_large: 431,
  internal_error: 500,
  unavailable: 503,
};

export const asksForRetry = (status: number): boolean => status === 429 || status === 503;

export const problemSchema = z
  .object({
    type: z.string().describe('Always `about:blank`: `code` tells problems apart.'),
    title: z.string(),
    status: z.int32(),
    detail: z.string().describe('For people; its wording may change.'),
    code: refusalCode,
    candidates: refusalSchema.shape.candidates,
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document.' });

/** Carries a refusal through code that can only throw, such as a body parser or a resolver. */
export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

const logger = new Logger('Gateway');

/** An error that is not the client's fault is logged, and none of it reaches the client. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof RefusalError) return error.refusal;
  if (error instanceof HttpException && error.cause) return refusalFor(error.cause);
  if (error instanceof errorCodes.FST_ERR_BAD_URL) {
    return refuse('invalid_request', 'The URL is not well formed.').refusal;
  }

  const status = statusOfError(error);
  switch (status) {
    case 404:
      return refuse('not_found', 'Nothing answers this method and path. See /docs.').refusal;
    case 413:
      return refuse('too_large', `A body may have ${LIMITS.requestBytes} bytes at most.`).refusal;
    case 414:
      return refuse('invalid_request', 'A part of the path is too long.').refusal;
    case 415:
      return refuse('unsupported_media_type', 'Send the body as application/json.').refusal;
  }
  if (error instanceof Error && status >= 400 && status < 500) {
    return refuse('invalid_request', error.message).refusal;
  }
  const traceId = freshTraceId();
  logger.error({ traceId, error });
  const { refusal } = refuse(
    'internal_error',
    'The server met a fault of its own, and has logged it.',
  );
  return refused({ operation: 'unknown' }, refusal, traceId);
}

function statusOfError(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
}

export function problemOf({ code, message, candidates }: Refusal): z.infer<typeof problemSchema> {
  const status = STATUS_OF[code];
  const title = STATUS_CODES[status] ?? code;
  return { type: 'about:blank', title, status, detail: message, code, candidates };
}

/** Sets a refusal's status, and the headers that go with it. */
export function withStatusOf(
  reply: FastifyReply,
  { code, retryAfterSeconds = 1, traceId }: Refusal,
): FastifyReply {
  const status = STATUS_OF[code];
  if (traceId) reply.header(TRACE_HEADER, traceId);
  if (asksForRetry(status)) reply.header('retry-after', retryAfterSeconds);
  if (status === 401) {
    const tokenIsAtFault = code === 'invalid_token' || code === 'token_expired';
    reply.header('www-authenticate', tokenIsAtFault ? 'Bearer error="invalid_token"' : 'Bearer');
  }
  return reply.code(status);
}

export const sendProblem = (reply: FastifyReply, refusal: Refusal): FastifyReply =>
  withStatusOf(reply, refusal).type(PROBLEM_MEDIA_TYPE).send(problemOf(refusal));

/** Fastify's option of this name, for errors met before routing, and a route's error handler. */
export function frameworkErrors(error: unknown, _: FastifyRequest, reply: FastifyReply): void {
  sendProblem(reply, refusalFor(error));
}
