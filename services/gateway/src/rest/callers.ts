import { type Answer, type Operation, refuse } from '@crownhead/contracts';
import type { FastifyRequest } from 'fastify';
import type { Caller, UseCases } from '../dispatch/ports.js';

const BEARER = /^Bearer +(\S+)$/i;

/** `authorization` is written as the HTTP header is. */
export async function identifyBearer(
  useCases: UseCases,
  authorization: string | undefined,
  address: string,
): Promise<Answer<Caller>> {
  if (authorization === undefined) return useCases.identify(undefined, address);
  const token = BEARER.exec(authorization)?.[1];
  return token === undefined
    ? refuse('invalid_token', 'Send the token as "Bearer <token>".')
    : useCases.identify(token, address);
}

/** An expired token must not stop the request that would replace it. */
export const ignoresToken = ({ budget }: Pick<Operation, 'budget'>): boolean =>
  budget === 'sessions';

export const callerOf = (
  useCases: UseCases,
  { headers, ip }: FastifyRequest,
  operation: Pick<Operation, 'budget'>,
): Promise<Answer<Caller>> =>
  identifyBearer(useCases, ignoresToken(operation) ? undefined : headers.authorization, ip);
