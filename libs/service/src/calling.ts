import {
  type InputOf,
  type Owner,
  type ProcedureName,
  procedures,
  unavailable,
} from '@crownhead/contracts';
import { causeOf } from '@crownhead/log';
import { Inject, Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import { Pool } from 'undici';
import { Keys } from './keys.js';
import { type AnswerTo, type CallContext, PROCEDURES_PATH, SECRET_HEADER } from './serving.js';
import { SETTINGS, type Settings } from './settings.js';

/** Leaves time to answer the client within the promised 3 s. */
const GIVE_UP_MS = 2_700;
/** After this long, another copy is asked too. Every procedure is safe to repeat. */
const ASK_ANOTHER_MS = 700;
const SUSPECT_MS = 5_000;

interface Copy {
  readonly pool: Pool;
  suspectUntil: number;
}

/** Calls a procedure on a copy of its owner. It never rejects: a failure is `unavailable`. */
@Injectable()
export class Services implements OnApplicationShutdown {
  private readonly logger = new Logger('Services');
  private readonly copies: Record<Owner, Copy[]>;
  private readonly headers: Record<string, string>;

  constructor(@Inject(SETTINGS) settings: Settings, @Inject(Keys) keys: Keys) {
    const connect = (urls: string[]) =>
      urls.map((url) => ({ pool: new Pool(url, { connections: 512 }), suspectUntil: 0 }));
    this.copies = {
      auth: connect(settings.CROWNHEAD_AUTH_URLS),
      matchmaking: connect(settings.CROWNHEAD_MATCHMAKING_URLS),
      game: connect(settings.CROWNHEAD_GAME_URLS),
      rating: connect(settings.CROWNHEAD_RATING_URLS),
    };
    this.headers = { 'content-type': 'application/json', [SECRET_HEADER]: keys.secret('service') };
  }

  call<Name extends ProcedureName>(
    name: Name,
    input: InputOf<Name>,
    context?: CallContext,
  ): Promise<AnswerTo<Name>> {
    const { owner } = procedures[name];
    const body = JSON.stringify({ ...context, input });
    const untried = this.inTurn(owner);
    const giveUp = new AbortController();
    let inFlight = 0;
    let nextTry: NodeJS.Timeout | undefined;

    return new Promise((resolve) => {
      const finish = (
        answer: AnswerTo<Name> = unavailable(`The ${owner} service did not answer.`),
      ) => {
        clearTimeout(nextTry);
        clearTimeout(deadline);
        untried.length = 0;
        if (inFlight > 0) giveUp.abort();
        resolve(answer);
      };
      const deadline = setTimeout(finish, GIVE_UP_MS);
      const ask = () => {
        const copy = untried.shift();
        if (!copy) return inFlight === 0 ? finish() : undefined;
        const passOver = () => {
          clearTimeout(nextTry);
          copy.suspectUntil = performance.now() + SUSPECT_MS;
          ask();
        };
        if (untried.length > 0) nextTry = setTimeout(passOver, ASK_ANOTHER_MS);
        inFlight++;
        this.post<Name>(copy, name, body, giveUp.signal)
          .finally(() => inFlight--)
          .then(finish, passOver);
      };
      ask();
    });
  }

  async isReady(owner: Owner): Promise<boolean> {
    const asks = this.copies[owner].map(async ({ pool }) => {
      const signal = AbortSignal.timeout(ASK_ANOTHER_MS);
      const { statusCode, body } = await pool.request({ method: 'GET', path: '/readyz', signal });
      await body.dump();
      return statusCode === 200;
    });
    return (await Promise.allSettled(asks)).some((ask) => ask.status === 'fulfilled' && ask.value);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(
      Object.values(this.copies).flatMap((copies) => copies.map(({ pool }) => pool.destroy())),
    );
  }

  /** Round robin, with the copies that failed lately at the back. */
  private inTurn(owner: Owner): Copy[] {
    const copies = this.copies[owner];
    copies.push(copies.shift() as Copy);
    const now = performance.now();
    return copies.toSorted((a, b) => Number(a.suspectUntil > now) - Number(b.suspectUntil > now));
  }

  private async post<Name extends ProcedureName>(
    copy: Copy,
    name: Name,
    body: string,
    signal: AbortSignal,
  ) {
    const path = PROCEDURES_PATH + name;
    try {
      const response = await copy.pool.request({
        method: 'POST',
        path,
        headers: this.headers,
        body,
        signal,
      });
      if (response.statusCode === 200) return (await response.body.json()) as AnswerTo<Name>;
      throw new Error(`${response.statusCode} ${await response.body.text()}`);
    } catch (error) {
      if (!signal.aborted && copy.suspectUntil < performance.now())
        this.logger.warn(`${name} failed: ${causeOf(error)}`);
      throw error;
    }
  }
}
