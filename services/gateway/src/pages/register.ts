import { createHash } from 'node:crypto';
import { SIGN_IN_PATH } from '@crownhead/contracts';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { SIGN_IN_BODY, SIGN_IN_SCRIPT } from './sign-in.js';

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
  body { max-width: 42rem; margin: 2rem auto; padding: 0 1rem; }
  pre { white-space: pre-wrap; overflow-wrap: anywhere; }
`;

const pageOf = (body: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crownhead</title>
<style>${STYLE}</style>
${body}
</html>
`;

const PAGE = pageOf(`<main>
  <h1>Crownhead</h1>
  <p>This is a server for online draughts and <span lang="vi">Cờ toán Việt Nam</span>.
  It has no board to play on in a browser yet: games are played through its API.</p>
  <h2>Accepting an invite</h2>
  <p>A friend link ends in <code>/invite/CODE</code>. Opening it does not take the seat.</p>
  <ol>
    <li>Get a token: <code>POST /v1/guests</code> with the JSON <code>{"nickname": "An"}</code>.</li>
    <li>Take the seat: <code>POST /v1/invites/CODE/accept</code> with the header
    <code>Authorization: Bearer TOKEN</code>. The answer has the <code>gameId</code>.</li>
    <li>Read the game at <code>GET /v1/games/ID</code>, and play with
    <code>POST /v1/games/ID/moves</code>.</li>
  </ol>
  <h2>Reference</h2>
  <ul>
    <li><a href="/docs">The API reference</a>, where each request can be tried</li>
    <li><a href="/openapi.json">The OpenAPI document</a></li>
    <li><a href="/schema.graphql">The GraphQL schema</a></li>
  </ul>
</main>`);

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': [
    "default-src 'none'",
    `style-src ${hashOf(STYLE)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  // Whoever learns an invite's address can take its seat.
  'referrer-policy': 'no-referrer',
};

const SIGN_IN_HEADERS = {
  ...HEADERS,
  'content-security-policy': [
    HEADERS['content-security-policy'],
    `script-src ${hashOf(SIGN_IN_SCRIPT)}`,
    "connect-src 'self'",
  ].join('; '),
  'cache-control': 'no-store',
};

export function registerPages(app: NestFastifyApplication): void {
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  for (const path of ['/', '/invite/:code']) {
    fastify.get(path, (_, reply) => reply.headers(HEADERS).send(PAGE));
  }
  fastify.get(SIGN_IN_PATH, (_, reply) =>
    reply.headers(SIGN_IN_HEADERS).send(pageOf(SIGN_IN_BODY)),
  );
}
