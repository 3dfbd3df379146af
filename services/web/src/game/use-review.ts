import type { Game, OutputOf } from '@crownhead/contracts';
import { useEffect, useState } from 'preact/hooks';
import { client } from '../api/client.js';
import type { History } from './history.js';
import { useTask } from './use-task.js';

type Replay = OutputOf<'getGameReplay'>;

const AUTOPLAY_MS = 1_000;

export interface Review {
  /** The ply that is asked for. It is `lastPly` while the page follows the game. */
  readonly ply: number;
  readonly lastPly: number;
  /** Its position, if that is an earlier one. */
  readonly earlier?: Replay['items'][number];
  readonly isAutoplaying: boolean;
  readonly error: unknown;
  goTo(ply: number): void;
  toggleAutoplay(): void;
}

/** Steps through a game's positions, which the server works out, since only it has the rules. */
export function useReview({ id: gameId, ply: lastPly, status }: Game, history: History): Review {
  const [chosen, setChosen] = useState<{ ply: number; takeBackSeq: number; autoplay: boolean }>();
  const [replay, setReplay] = useState<Replay>();
  const { takeBackSeq } = history;
  const ply = chosen?.takeBackSeq === takeBackSeq ? Math.min(chosen.ply, lastPly) : lastPly;
  const isEarlier = ply < lastPly;
  const items = replay && replay.seq >= takeBackSeq ? replay.items : [];

  const isLacking = (isEarlier || status !== 'playing') && !items[ply];
  const error = useTask(
    async (signal) => {
      if (!isLacking) return;
      const answer = await client.getGameReplay({ gameId });
      if (!signal.aborted) setReplay(answer);
    },
    [isLacking, lastPly, takeBackSeq],
  );

  const goTo = (wanted: number, autoplay = false) =>
    setChosen(wanted < lastPly ? { ply: Math.max(0, wanted), takeBackSeq, autoplay } : undefined);

  const isAutoplaying = isEarlier && chosen?.autoplay === true;
  useEffect(() => {
    if (!isAutoplaying) return;
    const timer = setTimeout(() => goTo(ply + 1, true), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [isAutoplaying, ply]);

  return {
    ply,
    lastPly,
    earlier: isEarlier ? (items[ply] ?? items.at(-1)) : undefined,
    isAutoplaying,
    error,
    goTo: (wanted) => goTo(wanted),
    toggleAutoplay: () => goTo(isEarlier ? ply : 0, !isAutoplaying),
  };
}
