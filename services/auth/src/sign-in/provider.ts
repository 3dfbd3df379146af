import { accept, type Answer, refuse, type Refused, unavailable } from '@crownhead/contracts';
import { SETTINGS, type Settings, SIGN_IN_IS_OFF } from '@crownhead/service';
import { Inject, Injectable, Logger } from '@nestjs/common';
import * as oidc from 'openid-client';
import { CodeGrant } from './code-grant.js';

/** What ties the provider's answer to one attempt. */
export interface Checks {
  readonly state: string;
  readonly nonce: string;
  readonly verifier: string;
}

export interface Identity {
  readonly issuer: string;
  readonly subject: string;
}

interface Discovered {
  readonly configuration: oidc.Configuration;
  readonly grant: CodeGrant;
}

/** Of each request to the provider. */
const TIMEOUT_SECONDS = 8;
/** Google asks for `email` or `profile` beside `openid`. The email is never read. */
const SCOPE = 'openid email';
const NO_ANSWER = ['OAUTH_TIMEOUT', 'OAUTH_ABORT', 'OAUTH_RESPONSE_IS_NOT_CONFORM'];

/** Why the provider or its answer was refused; undefined if it gave no proper answer. */
function faultIn(error: unknown): string | undefined {
  if (error instanceof oidc.ResponseBodyError || error instanceof oidc.AuthorizationResponseError)
    return error.error.slice(0, 100);
  if (error instanceof oidc.WWWAuthenticateChallengeError) return 'invalid_client';
  if (!(error instanceof oidc.ClientError) || NO_ANSWER.includes(error.code ?? ''))
    return undefined;
  return error.cause instanceof Error ? error.cause.message : error.message;
}

/** Google, through OpenID Connect's code flow. It is not asked anything until someone signs in. */
@Injectable()
export class Provider {
  private readonly logger = new Logger('SignIn');
  private discovered?: Discovered;

  constructor(@Inject(SETTINGS) private readonly settings: Settings) {
    if (!settings.GOOGLE_CLIENT_ID !== !settings.GOOGLE_CLIENT_SECRET)
      throw new Error('Set both GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET, or neither.');
  }

  async authorizationUrl(
    redirectUri: string,
    checks: Checks,
    traceId: string,
  ): Promise<Answer<string>> {
    const discovered = await this.discover(traceId);
    if (!discovered.ok) return discovered;
    const url = oidc.buildAuthorizationUrl(discovered.value.configuration, {
      redirect_uri: redirectUri,
      scope: SCOPE,
      state: checks.state,
      nonce: checks.nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(checks.verifier),
      code_challenge_method: 'S256',
    });
    return accept(url.href);
  }

  /** Checks the state, trades the code, and checks the ID token's signature and claims. */
  async identify(callbackUrl: string, checks: Checks, traceId: string): Promise<Answer<Identity>> {
    const discovered = await this.discover(traceId);
    if (!discovered.ok) return discovered;
    const { configuration, grant } = discovered.value;
    try {
      const { sub } = await grant.claimsFor(new URL(callbackUrl), {
        expectedState: checks.state,
        expectedNonce: checks.nonce,
        pkceCodeVerifier: checks.verifier,
        idTokenExpected: true,
      });
      return accept({ issuer: configuration.serverMetadata().issuer, subject: sub });
    } catch (error) {
      const fault = faultIn(error);
      if (fault === undefined) return this.unreachable(error, traceId);
      return refuse('sign_in_failed', `The sign-in failed (${fault}). Begin again.`);
    }
  }

  private async discover(traceId: string): Promise<Answer<Discovered>> {
    if (this.discovered) return accept(this.discovered);
    const { GOOGLE_CLIENT_ID: id, GOOGLE_CLIENT_SECRET: secret } = this.settings;
    if (!id) return refuse('sign_in_off', SIGN_IN_IS_OFF);
    const issuer = new URL(this.settings.CROWNHEAD_OIDC_ISSUER);
    const execute = [oidc.enableNonRepudiationChecks];
    // The settings allow plain HTTP only on loopback.
    if (issuer.protocol === 'http:') execute.push(oidc.allowInsecureRequests);
    const configure = (server: oidc.ServerMetadata) => {
      const configuration = new oidc.Configuration(server, id, secret);
      configuration.timeout = TIMEOUT_SECONDS;
      for (const extend of execute) extend(configuration);
      return configuration;
    };
    try {
      const options = { execute, timeout: TIMEOUT_SECONDS };
      const configuration = await oidc.discovery(issuer, id, secret, undefined, options);
      const grant = new CodeGrant(configuration.serverMetadata(), configure);
      return accept((this.discovered = { configuration, grant }));
    } catch (error) {
      return this.unreachable(error, traceId);
    }
  }

  private unreachable(error: unknown, traceId: string): Refused {
    const message = `${this.settings.CROWNHEAD_OIDC_ISSUER} cannot be used`;
    this.logger.warn({ traceId, message, error });
    return unavailable('The provider of sign-in did not answer.');
  }
}
