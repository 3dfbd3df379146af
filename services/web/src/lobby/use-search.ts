import { useLocation } from 'preact-iso';
import { useEffect, useState } from 'preact/hooks';
import { client } from '../api/client.js';
import { storageSlot } from '../ui/storage-slot.js';
import { findGame, type Pool } from './find-game.js';

/** A reload that takes longer than this does not go on searching. */
const RESUMED_WITHIN_MS = 60_000;

export interface Search {
  readonly pool: Pool;
  readonly startedAt: number;
}

interface State {
  readonly search?: Search;
  /** The search ended with no game, and not by this page's wish. */
  readonly lapsed?: boolean;
  readonly error?: unknown;
}

const openTicket = storageSlot<string>('localStorage', 'ticket', (id) => typeof id === 'string');
const interrupted = storageSlot<Search & { leftAt: number }>(
  'sessionStorage',
  'search',
  ({ pool, leftAt }) => Boolean(pool) && Date.now() - leftAt < RESUMED_WITHIN_MS,
);

function resumed(): Search | undefined {
  const search = interrupted.read();
  interrupted.write(undefined);
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type === 'reload' && client.session ? search : undefined;
}

/**
 * Searches while its component is shown, and opens the game. A page cannot tell a reload from being
 * closed, so it always leaves the queue, where it would be paired in vain, and a reload joins again.
 */
export function useSearch() {
  const { route } = useLocation();
  const [state, setState] = useState<State>(() => ({ search: resumed() }));
  const { search } = state;

  useEffect(() => {
    if (!search) return;
    const stop = new AbortController();
    const leave = () => {
      interrupted.write({ ...search, leftAt: Date.now() });
      stop.abort();
    };
    const end = (outcome: State) => setState((now) => (now.search === search ? outcome : now));
    addEventListener('pagehide', leave);
    findGame(client, search.pool, openTicket, stop.signal).then(
      (gameId) => (gameId ? route(`/game/${gameId}`) : end({ lapsed: true })),
      (error: unknown) => end({ error }),
    );
    return () => {
      removeEventListener('pagehide', leave);
      stop.abort();
    };
  }, [search]);

  return {
    ...state,
    start: (pool: Pool) => setState({ search: { pool, startedAt: Date.now() } }),
    cancel: () => setState({}),
  };
}
