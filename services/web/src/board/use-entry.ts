import type { MoveDetail } from '@crownhead/contracts';
import { useEffect, useState } from 'preact/hooks';
import { choose, type Entry, goTo, NO_ENTRY, type Piece } from './entry.js';

export interface Entering extends Entry {
  /** The last square that was chosen led nowhere. */
  readonly isMiss?: boolean;
  choose(square: string): void;
  drop(square: string): void;
  cancel(): void;
}

/** The move being entered. It lasts while the pieces stand still, however often they are sent. */
export function useEntry(
  pieces: readonly Piece[],
  moves: readonly MoveDetail[],
  onMove?: (move: string) => void,
): Entering {
  const position = pieces
    .map(({ square, side }) => square + side)
    .sort()
    .join();
  const [state, setState] = useState<Entry & { position: string; isMiss: boolean }>();
  const current = onMove && state?.position === position ? state : NO_ENTRY;
  // Or it would come back with its position, after a take-back.
  useEffect(() => {
    if (current !== state) setState((latest) => (latest === state ? undefined : latest));
  }, [current, state]);

  function enter(entry: Entry, isMiss = false) {
    setState({ ...(entry.move ? NO_ENTRY : entry), position, isMiss });
    if (entry.move) onMove?.(entry.move);
  }

  const { path } = current;
  return {
    ...current,
    choose(square) {
      const entry = choose(moves, path, square);
      enter(entry, entry === NO_ENTRY && path.length < 2);
    },
    drop: (square) => enter(goTo(moves, path, square) ?? { path }),
    cancel: () => enter(NO_ENTRY),
  };
}
