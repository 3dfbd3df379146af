import {
  accept,
  type Answer,
  batchedReads,
  type DownloadName,
  downloads,
  type InputOf,
  type Owner,
  type ProcedureName,
  procedures,
  type Refused,
  unavailable,
  WATERMARK_HEADER,
} from '@crownhead/contracts';
import { Inject, Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import DataLoader from 'dataloader';
import { Pool } from 'undici';
import { DOWNLOADS_PATH, REFUSED_STATUS, type StreamedFile } from './files.js';
import { Keys } from './keys.js';
import { callFailures } from './metrics.js';
import {
  type AnswerTo,
  BATCHES_PATH,
  type CallContext,
  PROCEDURES_PATH,
  SECRET_HEADER,
} from './serving.js';
import { SETTINGS, type Settings } from './settings.js';
import { TRACE_HEADER } from './tracing.js';

/** Leaves time to answer the client within the promised 3 s. */
const GIVE_UP_MS = 2_700;
/** After this long, another copy is asked too. Every procedure is safe to repeat. */
const ASK_ANOTHER_MS = 700;
const SUSPECT_MS = 5_000;
/** A file's first rows are read before it is promised. */
const FILE_BEGINS_MS = 10_000;
/** Both seats of each game on the longest page. */
const CALLS_PER_BATCH = 200;
const CONNECTIONS = 512;
/** For each copy. A call behind more than these would not be answered in time. */
export const MOST_CALLS = 8 * CONNECTIONS;

type Sent = Partial<CallContext>;

interface Copy {
  readonly pool: Pool;
  suspectUntil: number;
  /** Those that are under way, or wait for a connection. */
  calls: number;
}

function failed(owner: Owner, how = 'did not answer'): Refused {
  callFailures.inc({ owner });
  return unavailable(`The ${owner} service ${how}.`);
}

/** Calls a procedure on a copy of its owner. It never rejects: a failure is `unavailable`. */
@Injectable()
export class Services implements OnApplicationShutdown {
  private readonly logger = new Logger('Services');
  private readonly copies: Record<Owner, Copy[]>;
  private readonly headers: Record<string, string>;
  /** Each sends the calls of one tick in one request. */
  private readonly batchers = new Map<ProcedureName, DataLoader<Sent, Answer<unknown>>>(
    [...batchedReads].map((name) => [
      name,
      new DataLoader((calls) => this.callTogether(name, calls), {
        cache: false,
        maxBatchSize: CALLS_PER_BATCH,
      }),
    ]),
  );

  constructor(@Inject(SETTINGS) settings: Settings, @Inject(Keys) keys: Keys) {
    const connect = (urls: string[]) =>
      urls.map((url) => ({
        pool: new Pool(url, { connections: CONNECTIONS }),
        suspectUntil: 0,
        calls: 0,
      }));
    this.copies = {
      auth: connect(settings.CROWNHEAD_AUTH_URLS),
      matchmaking: connect(settings.CROWNHEAD_MATCHMAKING_URLS),
      game: connect(settings.CROWNHEAD_GAME_URLS),
      rating: connect(settings.CROWNHEAD_RATING_URLS),
      analytics: connect(settings.CROWNHEAD_ANALYTICS_URLS),
    };
    for (const owner of Object.keys(this.copies)) callFailures.inc({ owner }, 0);
    this.headers = { 'content-type': 'application/json', [SECRET_HEADER]: keys.secret('service') };
  }

  call<Name extends ProcedureName>(
    name: Name,
    input: InputOf<Name>,
    context?: Sent,
  ): Promise<AnswerTo<Name>> {
    const call = { ...context, input };
    const answer = this.batchers.get(name)?.load(call) ?? this.send(PROCEDURES_PATH, name, call);
    return answer as Promise<AnswerTo<Name>>;
  }

  /** Asks one copy after another for a file, which is sent as it is read, until `over` is aborted. */
  async download(
    name: DownloadName,
    input: unknown,
    over: AbortSignal,
    traceId?: string,
  ): Promise<Answer<StreamedFile>> {
    const { owner } = downloads[name];
    for (const copy of this.inTurn(owner)) {
      try {
        const { statusCode, headers, body } = await copy.pool.request({
          method: 'POST',
          path: DOWNLOADS_PATH + name,
          headers: this.headersFor(traceId),
          body: JSON.stringify(input),
          headersTimeout: FILE_BEGINS_MS,
          signal: over,
        });
        if (statusCode === REFUSED_STATUS) return (await body.json()) as Refused;
        if (statusCode !== 200) throw new Error(`${statusCode} ${await body.text()}`);
        return accept({ watermark: String(headers[WATERMARK_HEADER]), chunks: body });
      } catch (error) {
        if (over.aborted) return unavailable('The download was given up.');
        copy.suspectUntil = performance.now() + SUSPECT_MS;
        this.logger.warn({ traceId, message: `${name} failed`, error });
      }
    }
    return failed(owner);
  }

  /** Calls to this owner that have no answer yet. */
  waitingFor(owner: Owner): number {
    return this.copies[owner].reduce((sum, { calls }) => sum + calls, 0);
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

  private async callTogether(name: ProcedureName, calls: readonly Sent[]) {
    if (calls.length === 1)
      return [await this.send<Answer<unknown>>(PROCEDURES_PATH, name, calls[0] as Sent)];
    const answers = await this.send<Answer<unknown>[]>(BATCHES_PATH, name, calls);
    return Array.isArray(answers) ? answers : calls.map(() => answers);
  }

  private send<Reply>(
    base: string,
    name: ProcedureName,
    request: Sent | readonly Sent[],
  ): Promise<Reply | Refused> {
    const { owner } = procedures[name];
    const untried = this.inTurn(owner).filter(({ calls }) => calls < MOST_CALLS);
    if (untried.length === 0) return Promise.resolve(failed(owner, 'is too busy'));
    const body = JSON.stringify(request);
    const traceId = [request]
      .flat()
      .flatMap(({ idempotencyKey }) => idempotencyKey || [])
      .join();
    const giveUp = new AbortController();
    let inFlight = 0;
    let isOver = false;
    let nextTry: NodeJS.Timeout | undefined;

    return new Promise((resolve) => {
      const finish = (answer?: Reply) => {
        if (isOver) return;
        isOver = true;
        clearTimeout(nextTry);
        clearTimeout(deadline);
        untried.length = 0;
        if (inFlight > 0) giveUp.abort();
        resolve(answer ?? failed(owner));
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
        this.post<Reply>(copy, base + name, body, traceId, giveUp.signal)
          .finally(() => inFlight--)
          .then(finish, passOver);
      };
      ask();
    });
  }

  /** Round robin, with the copies that failed lately at the back. */
  private inTurn(owner: Owner): Copy[] {
    const copies = this.copies[owner];
    copies.push(copies.shift() as Copy);
    const now = performance.now();
    return copies.toSorted((a, b) => Number(a.suspectUntil > now) - Number(b.suspectUntil > now));
  }

  private headersFor(traceId: string | undefined): Record<string, string> {
    return traceId ? { ...this.headers, [TRACE_HEADER]: traceId } : this.headers;
  }

  private async post<Reply>(
    copy: Copy,
    path: string,
    body: string,
    traceId: string,
    signal: AbortSignal,
  ) {
    copy.calls++;
    try {
      const response = await copy.pool.request({
        method: 'POST',
        path,
        headers: this.headersFor(traceId),
        body,
        signal,
      });
      if (response.statusCode === 200) return (await response.body.json()) as Reply;
      throw new Error(`${response.statusCode} ${await response.body.text()}`);
    } catch (error) {
      if (!signal.aborted && copy.suspectUntil < performance.now())
        this.logger.warn({ traceId: traceId || undefined, message: `${path} failed`, error });
      throw error;
    } finally {
      copy.calls--;
    }
  }
}
