import { type Client, createClient, hasCode } from '@crownhead/client';

/** Where a token comes from, and how one that has lapsed is replaced. */
export interface TokenSource {
  current(): string | undefined;
  replace(lapsed: string): Promise<unknown>;
}

type Method = (...input: unknown[]) => Promise<unknown>;

const hasLapsed = (error: unknown): boolean => hasCode(error, 'token_expired', 'invalid_token');

export const clientWith = (url: string, token?: string): Client =>
  createClient({ url, apiKey: token });

/**
 * A REST client, for calls and exports, whose token is kept by somebody else. A call that finds the
 * token lapsed waits for the next and is sent again, so the page that made it notices nothing.
 */
export function staffClient(url: string, tokens: TokenSource): Client {
  async function call(name: keyof Client, input: unknown[]): Promise<unknown> {
    const send = (token?: string) => (clientWith(url, token)[name] as Method)(...input);
    const token = tokens.current();
    try {
      return await send(token);
    } catch (error) {
      if (token === undefined || !hasLapsed(error)) throw error;
      if (token === tokens.current()) await tokens.replace(token);
      return send(tokens.current());
    }
  }
  const methods = Object.entries(clientWith(url))
    .filter(([, member]) => typeof member === 'function')
    .map(([name]) => [name, (...input: unknown[]) => call(name as keyof Client, input)]);
  return Object.fromEntries(methods) as Client;
}
