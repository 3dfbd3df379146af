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

/** Takes a file's text in chunks, cut anywhere, and gives its games in order. */
export class PdnReader {
  private readonly parser: Parser;
  private readonly ready: PdnGame[] = [];
  private count = 0;

  constructor({ variant }: ReadOptions = {}) {
    this.parser = new Parser((game) =>
      this.ready.push({ index: ++this.count, line: game.line, ...judge(game, variant) }),
    );
  }

  /** The games that are complete by now. The reader looks ahead, so a game may come later. */
  push(chunk: string): PdnGame[] {
    this.parser.push(chunk);
    return this.ready.splice(0);
  }

  /** The games that remain. */
  end(): PdnGame[] {
    this.parser.end();
    return this.ready.splice(0);
  }
}

export function readPdn(text: string, options?: ReadOptions): PdnGame[] {
  const reader = new PdnReader(options);
  return [...reader.push(text), ...reader.end()];
}
