import { WATERMARK_HEADER } from '@crownhead/contracts';
import { TRACE_HEADER } from '@crownhead/service';
import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';

/** Chromium keeps a preflight's answer for no longer. */
const PREFLIGHT_SECONDS = 7_200;

/** Tokens travel in a header and never in a cookie, so no origin is allowed credentials. */
export async function allowOrigins(fastify: FastifyInstance, origins: string[]): Promise<void> {
  if (origins.length === 0) return;
  await fastify.register(cors, {
    origin: origins,
    methods: ['GET', 'POST', 'DELETE'],
    allowedHeaders: ['authorization', 'content-type', 'idempotency-key', 'traceparent'],
    exposedHeaders: [
      'retry-after',
      'www-authenticate',
      'content-disposition',
      WATERMARK_HEADER,
      TRACE_HEADER,
    ],
    maxAge: PREFLIGHT_SECONDS,
    // Its own refusal of a malformed preflight is plain text, not a problem document.
    strictPreflight: false,
  });
}
