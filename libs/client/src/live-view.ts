import type { Game, GameEvent, Presence } from '@crownhead/contracts';
import { hasCode } from './error.js';
import { Inbox } from './socket/inbox.js';
import type { WatchOptions } from './surface.js';

interface Source {
  read(signal: AbortSignal): Promise<Game>;
  watch(options: WatchOptions): AsyncIterable<GameEvent>;
}

/** A game as it stands, and again whenever it or its presence changes. */
export async function* liveView(source: Source, signal?: AbortSignal): AsyncGenerator<Game, void> {
  if (signal?.aborted) return;
  const views = new Inbox<Game>();
  const work = new AbortController();
  const stop = () => {
    views.end();
    work.abort();
  };

  async function keepUp(): Promise<void> {
    let game = await source.read(work.signal);
    let heard: Presence | undefined;
    const show = () => views.replace({ ...game, presence: heard ?? game.presence });
    show();
    const onPresence = (presence: Presence) => {
      heard = presence;
      show();
    };
    for await (const { seq } of source.watch({
      after: game.seq,
      signal: work.signal,
      onPresence,
    })) {
      // One read covers a whole burst of events.
      if (seq <= game.seq) continue;
      game = await source.read(work.signal);
      show();
    }
  }

  keepUp().then(stop, (error: unknown) => views.end(hasCode(error, 'closed') ? undefined : error));
  signal?.addEventListener('abort', stop);
  try {
    yield* views.items();
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
}
