import type { Variant } from '@crownhead/rules';
import type { Refused } from './faults.js';
import { judge, type Judged } from './judge.js';
import { Parser } from './parser.js';

/** `index` counts a file's games from 1, bad ones included. `line` is where the game starts. */
export type PdnGame = (Judged | Refused) & { readonly index: number; readonly line: number };

export interface ReadOptions {
  /** For the games whose tags name none. */
  readonly variant?: Variant;
}

/**
 * Takes a file's text in chunks, cut anywhere, and hands on its games in order, keeping none. It
 * looks ahead, so a game may come some chunks after its text, and the last come at `end`.
 */
export class PdnReader extends Parser {
  constructor(onGame: (game: PdnGame) => void, { variant }: ReadOptions = {}) {
    let count = 0;
    super((draft) => onGame({ index: ++count, line: draft.line, ...judge(draft, variant) }));
  }
}

export function readPdn(text: string, options?: ReadOptions): PdnGame[] {
  const games: PdnGame[] = [];
  const reader = new PdnReader((game) => games.push(game), options);
  reader.push(text);
  reader.end();
  return games;
}
