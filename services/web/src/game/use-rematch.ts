import { MAX_SEQ, type Rematch } from '@crownhead/contracts';
import { useLocation } from 'preact-iso';
import { useEffect, useState } from 'preact/hooks';
import { client, connected } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { lastPlyOf, opponentOf, type Side, sideOf } from './sides.js';
import { useTask } from './use-task.js';

/** An offer lapses without news. */
const LAPSE_CHECK_MS = 5_000;

const NONE: Rematch = { status: 'none' };

interface State {
  readonly rematch: Rematch;
  readonly lastOfferBy?: Side;
  /** By the opponent. */
  readonly wasCancelled?: boolean;
}

export interface RematchOffer {
  readonly rematch: Rematch;
  readonly wasDeclined: boolean;
  readonly busy: boolean;
  readonly error: unknown;
  /** Also accepts. */
  offer(): void;
  /** Withdraws or declines. */
  cancel(): void;
}

/** Whether a game waits for this player's first move. Someone who has made it has come to look back. */
async function isAwaitedIn(gameId: string): Promise<boolean> {
  const game = await client.getGame({ gameId });
  const side = sideOf(game, client.session?.player.id);
  return game.status === 'playing' && side !== undefined && lastPlyOf(side, game) <= 0;
}

/** Follows the rematch of a game, and goes to it when it starts. `side` is set once it is over. */
export function useRematch(gameId: string, side: Side | undefined): RematchOffer {
  const { route } = useLocation();
  const [state, setState] = useState<State>({ rematch: NONE });
  const learn = (rematch: Rematch) =>
    setState((last) =>
      rematch.status === 'none'
        ? { ...last, rematch }
        : { rematch, lastOfferBy: rematch.offeredBy },
    );

  function show(rematch: Rematch): void {
    learn(rematch);
    // The answer and the news both tell of the start, and the player may have left meanwhile.
    if (rematch.gameId && location.pathname.includes(gameId)) route(`/game/${rematch.gameId}`);
  }

  useTask(
    async (signal) => {
      if (!side) return;
      const { lastSeq } = await client.listNews({ after: MAX_SEQ });
      const rematch = await client.getRematch({ gameId });
      learn(rematch);
      if (rematch.gameId) {
        const isAwaited = await isAwaitedIn(rematch.gameId);
        if (isAwaited && !signal.aborted) route(`/game/${rematch.gameId}`, true);
        return;
      }
      for await (const item of client.news({ after: lastSeq, signal })) {
        if (item.type === 'RematchStarted' && item.previousGameId === gameId)
          show({ status: 'accepted', gameId: item.gameId });
        if (item.gameId !== gameId) continue;
        if (item.type === 'RematchOffered')
          show({ status: 'offered', offeredBy: opponentOf(side) });
        if (item.type === 'RematchCancelled')
          setState((last) => ({ ...last, rematch: NONE, wasCancelled: true }));
      }
    },
    [side, connected.value],
  );

  const isOffered = state.rematch.status === 'offered';
  useEffect(() => {
    if (!isOffered) return;
    const check = () => void client.getRematch({ gameId }).then(show, () => undefined);
    const timer = setInterval(check, LAPSE_CHECK_MS);
    return () => clearInterval(timer);
  }, [isOffered]);

  const { run, busy, error } = useAction(async (name: 'offerRematch' | 'cancelRematch') =>
    show(await client[name]({ gameId })),
  );
  return {
    rematch: state.rematch,
    wasDeclined: state.wasCancelled === true && state.lastOfferBy === side,
    busy,
    error,
    offer: () => run('offerRematch'),
    cancel: () => run('cancelRematch'),
  };
}
