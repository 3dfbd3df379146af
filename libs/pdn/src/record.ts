import type { GameOptions, Side, Variant } from '@crownhead/rules';

/** Null: unfinished, or no result. */
export type Winner = Side | 'draw' | null;

/** A game as a file records it: what `writePdn` takes and the reader gives back. */
export interface GameRecord {
  variant: Variant;
  options: GameOptions;
  /** Absent for a game from the opening position. */
  fen?: string;
  moves: readonly string[];
  winner: Winner;
  names?: Partial<Record<Side, string>>;
  /** Further tags, such as Event and Date. Those that the fields above stand for are left out. */
  tags?: Readonly<Record<string, string>>;
}
