import type { Client } from '@crownhead/client';
import type { Game, GameSummary } from '@crownhead/contracts';
import { readUpTo } from './read-up-to.js';

const BOARDS = 6;

export interface LiveGames {
  /** The few that are shown on boards. */
  readonly featured: Game[];
  readonly others: GameSummary[];
  readonly hasMore: boolean;
}

interface Wanted {
  readonly variant: string | undefined;
  readonly most: number;
  /** The ids of the games on boards now. Each stays until it ends, however many newer ones start. */
  readonly featuredIds: readonly string[];
}

/** Games are read and not subscribed to, since a subscriber counts as a spectator. */
export async function readLiveGames(
  client: Pick<Client<'socket'>, 'getGame' | 'listLiveGames'>,
  { variant, most, featuredIds }: Wanted,
): Promise<LiveGames> {
  const stillInPlay = async (ids: readonly string[]) =>
    (await Promise.all(ids.map((gameId) => client.getGame({ gameId })))).filter(
      ({ status }) => status === 'playing',
    );
  const [{ items, hasMore }, staying] = await Promise.all([
    readUpTo(most, (page) => client.listLiveGames({ variant, ...page })),
    stillInPlay(featuredIds),
  ]);
  const others = items.filter(({ gameId }) => !staying.some(({ id }) => id === gameId));
  const joining = others.splice(0, BOARDS - staying.length).map(({ gameId }) => gameId);
  return { featured: [...staying, ...(await stillInPlay(joining))], others, hasMore };
}
