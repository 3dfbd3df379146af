import { type Operation, operations, type Refusal } from '@crownhead/contracts';
import { CrownheadError, type ErrorCode } from './error.js';
import type { Request, Send } from './request.js';

type Problem = Partial<Pick<Refusal, 'code' | 'candidates'> & { detail: string }>;

/** What a proxy in front of the server means by a status that comes with no problem document. */
const PROXY_CODES: Partial<Record<number, ErrorCode>> = {
  413: 'too_large',
  429: 'rate_limited',
  502: 'unavailable',
  503: 'unavailable',
  504: 'unavailable',
};

export const sendOverRest =
  (baseUrl: string): Send =>
  async (request) => {
    const { path, init } = toHttp(operations[request.name].route, request);
    let response: Response;
    let text: string;
    try {
      response = await fetch(baseUrl + path, init);
      text = await response.text();
    } catch (cause) {
      throw new CrownheadError('network_error', `Cannot reach ${baseUrl}.`, { cause });
    }
    const { mediaType }: Operation['route'] = operations[request.name].route;
    if (mediaType && response.headers.get('content-type')?.startsWith(mediaType)) return text;
    const body = parseObject(text);
    if (response.ok && body) return body;
    throw toError(response, body ?? {});
  };

export function toHttp(
  { method, path: template }: Operation['route'],
  { input, idempotencyKey, session, signal }: Pick<Request, 'input'> & Partial<Request>,
) {
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  let path = template.replace(/:(\w+)/g, (_, field: string) => {
    fields.delete(field);
    return encodeURIComponent(String(input[field]));
  });

  const headers = new Headers();
  const init: RequestInit = { method, headers, signal };
  if (session) headers.set('authorization', `Bearer ${session.token}`);
  if (idempotencyKey !== undefined) headers.set('idempotency-key', idempotencyKey);
  if (method === 'POST' || (method === 'DELETE' && fields.size > 0)) {
    headers.set('content-type', 'application/json');
    init.body = JSON.stringify(Object.fromEntries(fields));
  } else if (fields.size > 0) {
    const query = new URLSearchParams();
    for (const [field, value] of fields) query.set(field, String(value));
    path += `?${query}`;
  }
  return { path, init };
}

export function parseObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

export function toError({ status, headers, url }: Response, problem: Problem): CrownheadError {
  const retryAfter = Number.parseInt(headers.get('retry-after') ?? '', 10);
  return new CrownheadError(
    problem.code ?? PROXY_CODES[status] ?? 'unexpected_answer',
    problem.detail ?? `${url} answered ${status}, but not as a Crownhead server does.`,
    {
      status,
      traceId: headers.get('x-trace-id') ?? undefined,
      candidates: problem.candidates,
      retryAfterSeconds: Number.isNaN(retryAfter) ? undefined : retryAfter,
    },
  );
}
