import { accept, type Answer, type Operation, operations, refuse } from '@crownhead/contracts';
import type { FastifyRequest } from 'fastify';
import type { Caller, UseCases } from '../dispatch/ports.js';

const BEARER = /^Bearer +(\S+)$/i;
const TRACEPARENT = /^[\da-f]{2}-[\da-f]{32}-[\da-f]{16}-[\da-f]{2}/;

/** `authorization` is written as the HTTP header is. */
export async function identifyBearer(
  useCases: UseCases,
  authorization: string | undefined,
  address: string,
  evenIfEnded = false,
): Promise<Answer<Caller>> {
  if (authorization === undefined) return useCases.identify(undefined, address);
  const token = BEARER.exec(authorization)?.[1];
  return token === undefined
    ? refuse('invalid_token', 'Send the token as "Bearer <token>".')
    : useCases.identify(token, address, evenIfEnded);
}

/** An expired token must not stop the request that would replace it. */
export const ignoresToken = ({ budget }: Pick<Operation, 'budget'>): boolean =>
  budget === 'sessions';

/** A repeat of these comes with a token that the first try has ended, so auth is left to judge it. */
export const endsItsToken = (operation: object): boolean =>
  operation === operations.signOut || operation === operations.eraseAccount;

export async function callerOf(
  useCases: UseCases,
  { headers, ip }: FastifyRequest,
  operation: Pick<Operation, 'budget'>,
): Promise<Answer<Caller>> {
  const authorization = ignoresToken(operation) ? undefined : headers.authorization;
  const caller = await identifyBearer(useCases, authorization, ip, endsItsToken(operation));
  const traceparent = headers['traceparent'] && TRACEPARENT.exec(String(headers['traceparent']));
  return caller.ok && traceparent
    ? accept({ ...caller.value, traceparent: traceparent[0] })
    : caller;
}
