import {
  type Answer,
  type Download,
  type DownloadName,
  accept,
  EXPORT_MEDIA_TYPES,
  type ExportFormat,
  invalidRequest,
  type Refusal,
  refuse,
  WATERMARK_HEADER,
} from '@crownhead/contracts';
import {
  type Chunks,
  sendChunks,
  Services,
  SETTINGS,
  type Settings,
  STALL_MS,
  TRACE_HEADER,
  whileRead,
} from '@crownhead/service';
import { type INestApplicationContext, Logger } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { accessRefusal } from '../dispatch/access.js';
import { answered, refused } from '../dispatch/answered.js';
import type { Caller, UseCases } from '../dispatch/ports.js';
import { RateLimits } from '../dispatch/rate-limits.js';
import { Tokens } from '../dispatch/tokens.js';
import { freshTraceId } from '../dispatch/trace-ids.js';
import { Shedding } from '../overload/shedding.js';
import { callerOf } from './callers.js';
import { downloadDeclarations } from './declarations.js';
import { sendProblem } from './problems.js';
import { type Fields, urlReader } from './url-fields.js';

/**
 * Ends a file that could not be finished, for whoever saves it without looking at how the transfer
 * ended. An open quote with no line end is not NDJSON, CSV or PDN, nor the end of a Parquet file.
 */
const BROKEN_MARK = '"THE EXPORT BROKE OFF HERE';

type UrlRequest = FastifyRequest<{ Querystring: Fields }>;

const logger = new Logger('Gateway');

function headersOf({ route }: Download, format: ExportFormat, watermark: string) {
  const mediaType = EXPORT_MEDIA_TYPES[format];
  return {
    'content-type': format === 'parquet' ? mediaType : `${mediaType}; charset=utf-8`,
    'content-disposition': `attachment; filename="${route.path.split('/').at(-1)}.${format}"`,
    'x-content-type-options': 'nosniff',
    // Or nginx would keep the file on its own disk, and read it faster than the client does.
    'x-accel-buffering': 'no',
    [WATERMARK_HEADER]: watermark,
  };
}

/** Pipes each file from its owner. REST alone has these routes, since no other face can stream one. */
export function addDownloadRoutes(
  scope: FastifyInstance,
  app: INestApplicationContext,
  useCases: UseCases,
): void {
  const [limits, services, tokens] = [app.get(RateLimits), app.get(Services), app.get(Tokens)];
  const shedding = app.get(Shedding);
  const settings = app.get<Settings>(SETTINGS);

  function admit(
    download: Download,
    caller: Caller,
    request: UrlRequest,
    fields: Fields,
  ): Answer<Fields> {
    const denied =
      accessRefusal(download.access, caller, settings) ??
      shedding.refusalOf(download, caller) ??
      limits.spend(download.budget, caller);
    if (denied) return denied;
    if (request.raw.httpVersion === '1.0')
      return refuse('invalid_request', 'An export needs HTTP/1.1, to show whether it is whole.');
    // A misspelt filter is refused, since it would otherwise bring everything.
    const { data, error } = download.input.safeParse({ ...request.query, ...fields });
    return error ? invalidRequest(error) : accept(data);
  }

  /** A ban, or the loss of a role, also ends a download that is under way. */
  async function* whileAllowed({ credential }: Caller, chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      const lapse = credential && tokens.revocations.lapseOf(credential);
      if (lapse) throw new Error(lapse.refusal.message);
      yield chunk;
    }
  }

  function handlerOf(name: DownloadName, download: Download) {
    const readUrl = urlReader(download);
    return async (request: UrlRequest, reply: FastifyReply) => {
      reply.header('cache-control', 'no-store');
      const caller = await callerOf(useCases, request, download);
      const traceId = freshTraceId();
      const asked = { operation: name, caller: caller.ok ? caller.value : undefined };
      const turnAway = (refusal: Refusal) => sendProblem(reply, refused(asked, refusal, traceId));
      if (!caller.ok) return turnAway(caller.refusal);
      const input = admit(download, caller.value, request, readUrl(request.query));
      if (!input.ok) return turnAway(input.refusal);

      await whileRead(reply.raw, async (over) => {
        const file = answered(
          asked,
          await services.download(name, input.value, over, traceId),
          traceId,
        );
        if (!file.ok) return sendProblem(reply, file.refusal);
        const { watermark, chunks } = file.value;
        reply.header(TRACE_HEADER, traceId);
        reply.headers(headersOf(download, input.value['format'] as ExportFormat, watermark));
        reply.hijack().raw.writeHead(200, reply.getHeaders() as Record<string, string>);
        await sendChunks(reply.raw, whileAllowed(caller.value, chunks), {
          stallMs: STALL_MS,
          brokenMark: BROKEN_MARK,
        }).catch((error: unknown) => logger.warn({ traceId, message: `${name} broke off`, error }));
      });
      return reply;
    };
  }

  for (const [name, download] of downloadDeclarations)
    scope.get(download.route.path, { exposeHeadRoute: false }, handlerOf(name, download));
}
