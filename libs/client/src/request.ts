import type { OperationName, Session } from '@crownhead/contracts';

/** A session, or an API key as its `token`. */
export type Bearer = Pick<Session, 'token'>;

/** One attempt at an operation, as either transport takes it. */
export interface Request {
  readonly name: OperationName;
  readonly input: Readonly<Record<string, unknown>>;
  readonly idempotencyKey?: string;
  readonly session?: Bearer;
  readonly signal: AbortSignal;
}

export type Send = (request: Request) => Promise<unknown>;

/** Not `randomUUID`, which browsers withhold from pages that are served over plain HTTP. */
export const randomKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
