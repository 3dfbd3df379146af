import { fileURLToPath } from 'node:url';
import { PAGE_PATHS } from '@crownhead/contracts';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** The build puts the browser client beside the bundle that this code runs from. */
const WEB = new URL('web/', import.meta.url);

const PAGE_HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  // Whoever learns an invite's address can take its seat.
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-cache',
};

/** Serves the browser client: one page for all of its addresses, and its assets. */
export async function registerPages(fastify: FastifyInstance): Promise<void> {
  await fastify.register(async (scope) => {
    await scope.register(staticFiles, {
      root: fileURLToPath(new URL('assets', WEB)),
      prefix: '/assets/',
      preCompressed: true,
      index: false,
      // An asset's name changes with its content.
      immutable: true,
      maxAge: '1y',
    });
    for (const path of ['/', ...PAGE_PATHS.flatMap((page) => [page, `${page}/*`])])
      scope.get(path, (_, reply) =>
        reply
          .headers(PAGE_HEADERS)
          .sendFile('index.html', fileURLToPath(WEB), { cacheControl: false }),
      );
  });
}
