import type { PublicKey } from '@crownhead/contracts';
import { trust } from '@crownhead/referee';
import { type Evidence, examine } from '../inspection/examine.js';
import type { GameFinding } from '../inspection/inspection.js';

export interface Examination {
  readonly games: readonly Evidence[];
  readonly keys: readonly PublicKey[];
}

/** Also the entry of a worker thread. */
export default function examineAll({ games, keys }: Examination): GameFinding[] {
  const trusted = trust(keys);
  return games.flatMap((game) => {
    const finding = examine(game, trusted);
    return finding ? [{ gameId: game.gameId, ...finding }] : [];
  });
}
