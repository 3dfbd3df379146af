import { type Answer, gameIdText, type Refusal } from '@crownhead/contracts';
import { logsDebug } from '@crownhead/service';
import { Logger } from '@nestjs/common';
import type { Caller } from './ports.js';
import { countRequest } from './request-metrics.js';
import { freshTraceId } from './trace-ids.js';

interface Asked {
  readonly operation: string;
  readonly caller?: Caller;
  /** Not validated. */
  readonly input?: unknown;
}

const logger = new Logger('Requests');

function log({ operation, caller, input }: Asked, traceId: string, code: string, failure?: string) {
  const gameId = (input as { gameId?: unknown } | undefined)?.gameId;
  logger[failure === undefined ? 'debug' : 'warn']({
    service: 'gateway',
    operation,
    code,
    traceId,
    traceparent: caller?.traceparent,
    playerId: caller?.playerId ?? undefined,
    gameId: gameIdText.safeParse(gameId).data,
    message: failure ?? 'Answered',
  });
}

/** Counts a refusal, logs it, and gives it its trace id. Only a failure of ours has its words logged. */
export function refused(asked: Asked, refusal: Refusal, traceId = freshTraceId()): Refusal {
  const { code, message } = refusal;
  countRequest(asked.operation, code);
  if (code === 'unavailable' || code === 'internal_error') log(asked, traceId, code, message);
  else if (logsDebug()) log(asked, traceId, code);
  return { ...refusal, traceId };
}

/** Every answer to an operation passes through here once. */
export function answered<Value>(asked: Asked, answer: Answer<Value>, traceId: string) {
  if (!answer.ok) return { ...answer, refusal: refused(asked, answer.refusal, traceId) };
  countRequest(asked.operation, 'ok');
  if (logsDebug()) log(asked, traceId, 'ok');
  return answer;
}
