import { type Client, CrownheadError, type ErrorCode } from '@crownhead/client';

/** News tells of a game at once. Looking again finds what makes none, such as an expiry. */
const LOOK_EVERY_MS = 2_000;
const OUTAGES: ErrorCode[] = ['network_error', 'timeout', 'unavailable', 'rate_limited'];

type WithNews = Pick<Client, 'news'>;

/** Calls `listener` at each item of the player's news. Why news ends is left for a call to tell. */
export function onNews(client: WithNews, listener: () => void, signal: AbortSignal): void {
  const follow = async () => {
    const news = client.news({ signal });
    while (!(await news.next()).done) listener();
  };
  follow().catch(() => undefined);
}

/** Reads until `isSettled`, through any outage. It gives undefined as soon as `signal` aborts. */
export function waitFor<Value>(
  client: WithNews,
  read: () => Promise<Value>,
  isSettled: (value: Value) => boolean,
  signal: AbortSignal,
): Promise<Value | undefined> {
  if (signal.aborted) return Promise.resolve(undefined);
  const over = new AbortController();
  return new Promise<Value | undefined>((resolve, reject) => {
    let isReading = false;
    function look(): void {
      if (isReading) return;
      isReading = true;
      read()
        .then((value) => isSettled(value) && resolve(value))
        .catch((error: Error) => {
          if (!(error instanceof CrownheadError && OUTAGES.includes(error.code))) reject(error);
        })
        .finally(() => (isReading = false));
    }
    const timer = setInterval(look, LOOK_EVERY_MS);
    over.signal.addEventListener('abort', () => clearInterval(timer));
    signal.addEventListener('abort', () => resolve(undefined));
    onNews(client, look, over.signal);
    look();
  }).finally(() => over.abort());
}
