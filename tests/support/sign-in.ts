import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { decodeJwt, decodeProtectedHeader, SignJWT } from 'jose';
import Provider from 'oidc-provider';
import MemoryAdapter from 'oidc-provider/lib/adapters/memory_adapter.js';

// It listens from the start, so that `env` is whole before any hook has run.
const server = createServer().listen(0, '127.0.0.1').unref();
await once(server, 'listening');
const issuer = `http://127.0.0.1:${server.address().port}`;

const env = {
  GOOGLE_CLIENT_ID: 'crownhead-tests',
  GOOGLE_CLIENT_SECRET: randomUUID(),
  CROWNHEAD_OIDC_ISSUER: issuer,
};
const HOUR = 3_600;

export const emailOf = (account) => `${account}@mail.example`;

function createProvider(privateKey) {
  const provider = new Provider(issuer, {
    // Its default, which it would warn of.
    adapter: (model) => new MemoryAdapter(model),
    clients: [
      {
        client_id: env.GOOGLE_CLIENT_ID,
        client_secret: env.GOOGLE_CLIENT_SECRET,
        token_endpoint_auth_method: 'client_secret_post',
        redirect_uris: ['http://127.0.0.1/sign-in'],
      },
    ],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: [randomUUID()] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    // As Google does, it puts the email in the ID token.
    claims: { openid: ['sub'], email: ['email'] },
    conformIdTokenClaims: false,
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, email: emailOf(sub) }) }),
    ttl: { AccessToken: HOUR, Grant: HOUR, IdToken: HOUR, Interaction: HOUR, Session: HOUR },
  });
  // The gateways' ports are chosen later.
  provider.Client.prototype.redirectUriAllowed = (uri) =>
    /^http:\/\/127\.0\.0\.1:\d+\/sign-in$/.test(uri);
  return provider;
}

/** Stands for the person at the provider's page: they are who `login_hint` says, and they agree. */
async function consent(provider, request, response) {
  const { params } = await provider.interactionDetails(request, response);
  const accountId = params.login_hint;
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  await provider.interactionFinished(request, response, result);
}

/**
 * Runs a real OpenID Connect server on loopback for a spec file. Give `env` to `useArena`.
 * `forgeries` has, by account, the `claims` to change in its ID tokens, or another `key` to sign.
 */
export function useProvider() {
  const forgeries = new Map();
  beforeAll(() => {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2_048 });
    const provider = createProvider(privateKey);
    provider.use(async (context, next) => {
      await next();
      const token = context.body?.id_token;
      const forgery = token && forgeries.get(decodeJwt(token).sub);
      if (!forgery) return;
      context.body.id_token = await new SignJWT({ ...decodeJwt(token), ...forgery.claims })
        .setProtectedHeader(decodeProtectedHeader(token))
        .sign(forgery.key ?? privateKey);
    });
    const serve = provider.callback();
    server.on('request', (request, response) =>
      request.url.startsWith('/interaction/')
        ? consent(provider, request, response)
        : serve(request, response),
    );
  });
  afterAll(() => void server.close().closeAllConnections());
  return { env, issuer, forgeries };
}

/** Follows the provider's redirects as a new browser would, and gives the address it is sent back to. */
export async function visitProvider(url, account) {
  const cookies = new Map();
  let next = new URL(url);
  next.searchParams.set('login_hint', account);
  expect(next.origin).toBe(issuer);
  while (next.origin === issuer) {
    const cookie = [...cookies.values()].join('; ');
    const response = await fetch(next, { redirect: 'manual', headers: { cookie } });
    const [location, body] = [response.headers.get('location'), await response.text()];
    if (!location) throw new Error(`The provider answered ${response.status}: ${body}`);
    for (const [pair] of response.headers.getSetCookie().map((line) => line.split(';')))
      cookies.set(pair.split('=')[0], pair);
    next = new URL(location, next);
  }
  return next.href;
}

/**
 * Gives a signed-in client: `client` itself, if one is given, or else a new one with the options
 * of `arena.connect`. `account` is the id at the provider, by default a new one.
 */
export async function signIn(
  arena,
  { account = randomUUID(), nickname = 'Member', client = undefined, ...options } = {},
) {
  const browser = client ?? arena.connect({ url: options.url });
  const { url, attempt } = await browser.beginSignIn();
  const callbackUrl = await visitProvider(url, account);
  const session = await browser.finishSignIn({ attempt, callbackUrl, nickname });
  return client ?? arena.connect({ ...options, session });
}
