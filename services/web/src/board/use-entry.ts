import type { MoveDetail } from '@crownhead/contracts';
import { useEffect, useState } from 'preact/hooks';
import { choose, type Entry, goTo, NO_ENTRY, type Piece } from './entry.js';

/** The server answers a move within this time, if it can be reached. */
const ANSWER_MS = 3_000;

interface State extends Entry {
  /** The position that it was entered in. */
  readonly position?: string;
  /** Those of that position, which the board no longer gets once the move is sent. */
  readonly moves: readonly MoveDetail[];
  /** The last choice led nowhere. */
  readonly isMiss?: boolean;
  readonly wasDragged?: boolean;
}

export interface Entering extends State {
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
  const position = pieces.map(({ square, side }) => square + side).join();
  const [state, setState] = useState<State>();
  const cancel = () => setState(undefined);

  // A move that was sent stays on the board, until it is played or the player may move again.
  const isCurrent = state?.position === position && (state.move ? !onMove : !!onMove);
  useEffect(() => {
    const forget = () => setState((latest) => (latest === state ? undefined : latest));
    if (!isCurrent) return forget();
    if (!state.move) return;
    const timer = setTimeout(forget, ANSWER_MS);
    return () => clearTimeout(timer);
  }, [state, isCurrent]);
  const current = isCurrent ? state : { ...NO_ENTRY, moves };

  function enter(entry: Entry, how: Pick<State, 'isMiss' | 'wasDragged'>) {
    if (!onMove) return;
    setState({ ...entry, ...how, position, moves });
    if (entry.move) onMove(entry.move);
  }

  const { path } = current;
  return {
    ...current,
    cancel,
    choose(square) {
      const entry = choose(moves, path, square);
      enter(entry, { isMiss: entry === NO_ENTRY && path.length < 2 });
    },
    drop: (square) => enter(goTo(moves, path, square) ?? { path }, { wasDragged: true }),
  };
}
