import type { Refusal, RefusalCode } from '@crownhead/contracts';

/** The server's codes, and four for a request that got no answer from it. */
export type ErrorCode = RefusalCode | 'network_error' | 'timeout' | 'unexpected_answer' | 'closed';

type Details = Omit<Refusal, 'code' | 'message'> & {
  status?: number;
  traceId?: string;
  cause?: unknown;
};

export class CrownheadError extends Error {
  override readonly name = 'CrownheadError';
  /** The legal moves that could have been meant. */
  readonly candidates: string[] | undefined;
  readonly retryAfterSeconds: number | undefined;
  /** The HTTP status, over REST. */
  readonly status: number | undefined;
  /** Finds the request in the server's logs. */
  readonly traceId: string | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    details: Details = {},
  ) {
    super(message, details);
    this.candidates = details.candidates;
    this.retryAfterSeconds = details.retryAfterSeconds;
    this.status = details.status;
    this.traceId = details.traceId;
  }
}

export const hasCode = (error: unknown, ...codes: ErrorCode[]): error is CrownheadError =>
  error instanceof CrownheadError && codes.includes(error.code);

export const closedError = () => new CrownheadError('closed', 'The client is closed.');
