import type { ServerResponse } from 'node:http';
import {
  type Answer,
  type DownloadInput,
  type DownloadName,
  WATERMARK_HEADER,
} from '@crownhead/contracts';
import { Body, Logger, Post, Res, UseFilters } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { logFailure, TRACE_HEADER } from './tracing.js';

export const DOWNLOADS_PATH = '/downloads/';
/** Between services, the status of an answer that is a refusal in place of a file. */
export const REFUSED_STATUS = 422;
/** How long a client may leave a file unread. */
export const STALL_MS = 60_000;

export type Chunks = AsyncIterable<Uint8Array | string>;

export interface StreamedFile {
  readonly watermark: string;
  /** Made as they are asked for. Throws if the file cannot be finished. */
  readonly chunks: Chunks;
}

/** `over` is aborted once the file has been sent, has failed, or has lost its reader. */
type FileMethod<Name extends DownloadName> = (
  input: DownloadInput<Name>,
  over: AbortSignal,
) => Promise<Answer<StreamedFile>>;

/** Gives the work a signal that is aborted when the work ends, or the response's reader goes away. */
export async function whileRead(
  response: ServerResponse,
  work: (over: AbortSignal) => Promise<unknown>,
): Promise<void> {
  if (response.destroyed) return;
  const over = new AbortController();
  response.once('close', () => over.abort());
  try {
    await work(over.signal);
  } finally {
    over.abort();
  }
}

/** Settles once the system has taken the chunk. A reader that takes too long is cut off. */
function write(response: ServerResponse, chunk: Uint8Array | string, stallMs: number) {
  return new Promise<void>((resolve) => {
    const timer = setTimeout(() => response.destroy(), stallMs);
    const done = () => {
      clearTimeout(timer);
      response.off('close', done);
      resolve();
    };
    response.once('close', done).write(chunk, done);
  });
}

/**
 * Sends chunks as fast as they are read, and no faster. If they fail, it sends `brokenMark`, cuts the
 * connection without the end of the chunked body, and rejects. A reader that leaves is no failure.
 */
export async function sendChunks(
  response: ServerResponse,
  chunks: Chunks,
  { stallMs, brokenMark }: { stallMs: number; brokenMark?: string },
): Promise<void> {
  response.flushHeaders();
  try {
    for await (const chunk of chunks) {
      if (chunk.length > 0 && !response.destroyed) await write(response, chunk, stallMs);
      if (response.destroyed) return;
    }
    response.end();
  } catch (error) {
    if (response.destroyed) return;
    if (brokenMark) await write(response, brokenMark, stallMs);
    response.destroy();
    throw error;
  }
}

const logger = new Logger('Downloads');

async function reply(to: FastifyReply, name: string, answer: Answer<StreamedFile>) {
  if (!answer.ok) return to.code(REFUSED_STATUS).send(answer);
  const { watermark, chunks } = answer.value;
  to.hijack().raw.writeHead(200, { [WATERMARK_HEADER]: watermark });
  // The gateway judges its client, so this limit is only for a gateway that has frozen.
  await sendChunks(to.raw, chunks, { stallMs: 2 * STALL_MS }).catch((error: unknown) =>
    logger.warn({ traceId: to.request.headers[TRACE_HEADER], message: `${name} broke off`, error }),
  );
}

/** Makes a controller's method the one that answers the download of the same name. */
export function ServesFile() {
  return <Name extends DownloadName>(
    controller: Record<NoInfer<Name>, FileMethod<NoInfer<Name>>>,
    name: Name,
    method: PropertyDescriptor,
  ): void => {
    const open = controller[name];
    method.value = function (this: unknown, input: DownloadInput<Name>, to: FastifyReply) {
      return whileRead(to.raw, async (over) => reply(to, name, await open.call(this, input, over)));
    };
    Body()(controller, name, 0);
    Res()(controller, name, 1);
    UseFilters(logFailure)(controller, name, method);
    Post(DOWNLOADS_PATH + name)(controller, name, method);
  };
}
