import { Pool } from 'undici';
import { pollUntil } from '../poll.js';

/** Further requests wait their turn, so that a server that falls behind cannot use up our files. */
const CONNECTIONS = 256;

/** A gateway's public API. `fetch` would take too much of the cores. */
export class Api {
  protected readonly pool: Pool;

  constructor(url: string) {
    this.pool = new Pool(url, { connections: CONNECTIONS });
  }

  async tryPost(path: string, body: object, token?: string) {
    const answer = await this.pool.request({
      method: 'POST',
      path,
      headers: { 'content-type': 'application/json', authorization: token && `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    return { status: answer.statusCode, text: await answer.body.text() };
  }

  async newGuest(): Promise<string> {
    return (await this.post<{ token: string }>('/v1/guests', { nickname: 'Guest' })).token;
  }

  /** Takes the players' tokens, the first mover's first. */
  async newGame([host, friend]: readonly string[], timeControl?: object): Promise<string> {
    const invite = { variant: 'american', side: 'first', timeControl };
    const { code } = await this.post<{ code: string }>('/v1/invites', invite, host);
    return (await this.post<{ gameId: string }>(`/v1/invites/${code}/accept`, {}, friend)).gameId;
  }

  /** Repeats the request while the answer is 503; any other refusal is thrown. */
  async post<Answer>(path: string, body: object, token?: string): Promise<Answer> {
    let answer = { status: 0, text: '' };
    await pollUntil(`an answer other than 503 to ${path}`, async () => {
      answer = await this.tryPost(path, body, token);
      return answer.status !== 503;
    });
    if (answer.status >= 300) throw new Error(`POST ${path} answered ${answer.text}`);
    return JSON.parse(answer.text) as Answer;
  }
}
