import { type Game, type RatingChange, STARTING_RATING } from '@crownhead/contracts';
import { useState } from 'preact/hooks';
import { client } from '../api/client.js';
import { useAnswer } from '../api/use-answer.js';
import type { Side } from './sides.js';
import { pause, useTask } from './use-task.js';

export interface Rating {
  /** Before the game, once it has been rated. Until then it is the player's present one. */
  readonly points: number;
  readonly provisional?: boolean;
  /** What the game did to it. A void brings this back to 0. */
  readonly change?: number;
}

/** Two for the result, and two more for its void. */
const ENTRIES = { playing: 0, aborted: 0, finished: 2, voided: 4 };
const MOST_ASKINGS = 20;
const PAUSE_STEP_MS = 250;

/** Gives each side's rating in a ranked game. */
export function useRatings(game: Game): (side: Side) => Rating | undefined {
  const { id: gameId, players, variant, status } = game;
  const isRanked = game.mode === 'ranked';

  const { value: present } = useAnswer(async () => {
    if (!isRanked) return undefined;
    const ratingOf = async (side: Side): Promise<Rating> => {
      const { items } = await client.getRatings({ playerId: players[side].id });
      const known = items.find((item) => item.variant === variant);
      return { points: known?.rating ?? STARTING_RATING, provisional: known?.provisional ?? true };
    };
    const [first, second] = await Promise.all([ratingOf('first'), ratingOf('second')]);
    return { first, second };
  }, [gameId]);

  // A game is rated a moment after it ends, and a spectator gets no news of that.
  const [changes, setChanges] = useState<RatingChange[]>([]);
  useTask(
    async (signal) => {
      if (!isRanked || ENTRIES[status] === 0) return;
      for (let asking = 1; asking <= MOST_ASKINGS; asking++) {
        const { items } = await client.getRatingChanges({ gameId });
        if (signal.aborted) return;
        setChanges(items);
        if (items.length >= ENTRIES[status]) return;
        await pause(asking * PAUSE_STEP_MS);
      }
    },
    [status],
  );

  return (side) => {
    const own = changes.filter((change) => change.side === side);
    if (!own[0]) return present?.[side];
    const change = own.reduce((sum, { before, after }) => sum + after - before, 0);
    return { points: own[0].before, change };
  };
}
