import type { Game } from '@crownhead/contracts';
import { useEffect, useRef, useState } from 'preact/hooks';
import { client, connected } from '../api/client.js';
import type { TimedGame } from './foresee.js';
import { type History, NO_HISTORY, withEvent } from './history.js';
import { useTask } from './use-task.js';

/** Counts returns to the tab and to the network. A device's timers stand still while it sleeps. */
function useWakings(): number {
  const [wakings, setWakings] = useState(0);
  useEffect(() => {
    const wake = () => setWakings((count) => count + 1);
    const onVisibility = () => document.hidden || wake();
    let wasConnected = connected.peek();
    const unsubscribe = connected.subscribe((isConnected) => {
      if (isConnected && !wasConnected) wake();
      wasConnected = isConnected;
    });
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      unsubscribe();
      document.removeEventListener('visibilitychange', onVisibility);
    };
  }, []);
  return wakings;
}

export interface LiveGame {
  readonly game?: TimedGame;
  readonly history: History;
  readonly error?: unknown;
}

/** Follows a game and its events. The client reconnects, and resumes both, by itself. */
export function useLiveGame(gameId: string): LiveGame {
  const [game, setGame] = useState<TimedGame>();
  const [history, setHistory] = useState(NO_HISTORY);
  const heard = useRef(NO_HISTORY);
  const wakings = useWakings();

  const viewError = useTask(
    async (signal) => {
      let clock: Game['clock'] | undefined;
      let readAt = 0;
      for await (const next of client.view(gameId, { signal })) {
        // A change of presence alone brings the old reading of the clocks again.
        if (next.clock !== clock) [clock, readAt] = [next.clock, performance.now()];
        const timed = { ...next, readAt };
        setGame((last) => ({ ...timed, presence: timed.presence ?? last?.presence }));
      }
    },
    [wakings],
  );

  // The stored events are heard after the first reading, so that the page is drawn once for them all.
  const storedSeq = useRef<number | undefined>(undefined);
  storedSeq.current ??= game?.seq;
  const watchError = useTask(
    async (signal) => {
      if (storedSeq.current === undefined) return;
      for await (const event of client.watch(gameId, { after: heard.current.seq, signal })) {
        heard.current = withEvent(heard.current, event, performance.now());
        if (event.seq >= storedSeq.current) setHistory(heard.current);
      }
    },
    [storedSeq.current],
  );

  return { game, history, error: viewError ?? watchError };
}
