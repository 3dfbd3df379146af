import * as oidc from 'openid-client';

export type Configure = (server: oidc.ServerMetadata) => oidc.Configuration;

function blamesIssuerClaim(error: unknown): boolean {
  const detail = error instanceof Error && error.cause instanceof Error && error.cause.cause;
  return (detail as { claim?: string } | undefined)?.claim === 'iss';
}

/**
 * Trades a code for the claims of a checked ID token. Google may leave `https://` out of a token's
 * issuer, and openid-client compares with one spelling. A code works once, so the provider's one
 * answer is then checked again, in full, against the other spelling.
 */
export class CodeGrant {
  private keys?: oidc.ExportedJWKSCache;

  constructor(
    private readonly server: oidc.ServerMetadata,
    private readonly configure: Configure,
  ) {}

  async claimsFor(callback: URL, checks: oidc.AuthorizationCodeGrantChecks): Promise<oidc.IDToken> {
    const { issuer, token_endpoint: tokenEndpoint = '' } = this.server;
    let traded: Response | undefined;
    const tradeOnce: oidc.CustomFetch = async (url, options) => {
      const send = () => fetch(url, options as RequestInit);
      return url === new URL(tokenEndpoint).href ? (traded ??= await send()).clone() : send();
    };
    const checkAs = async (spelling: string, url: URL) => {
      const configuration = this.configure({ ...this.server, issuer: spelling });
      configuration[oidc.customFetch] = tradeOnce;
      if (this.keys) oidc.setJwksCache(configuration, this.keys);
      const tokens = await oidc.authorizationCodeGrant(configuration, url, checks);
      this.keys = oidc.getJwksCache(configuration);
      return tokens.claims() as oidc.IDToken;
    };

    try {
      return await checkAs(issuer, callback);
    } catch (error) {
      if (!blamesIssuerClaim(error)) throw error;
      const bare = issuer.replace(/^https?:\/\//, '');
      // The callback's own `iss` has passed, or the code would not have been traded.
      const respelled = new URL(callback);
      respelled.searchParams.set('iss', bare);
      return checkAs(bare, respelled);
    }
  }
}
