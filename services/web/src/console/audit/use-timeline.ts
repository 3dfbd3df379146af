import type { OutputOf, TimelineEntry, VariantInfo } from '@crownhead/contracts';
import { useRef } from 'preact/hooks';
import { useAnswer } from '../../api/use-answer.js';
import { usePolling } from '../parts/use-polling.js';
import { useStaff } from '../staff.js';

export type Timeline = OutputOf<'getGameTimeline'> & { variant: VariantInfo };

const IN_PLAY_POLL_MS = 3_000;

/** A game's whole timeline, which grows while it is in play. Each event is read only once. */
export function useTimeline(gameId: string) {
  const { client } = useStaff();
  const known = useRef<Timeline>(undefined);
  const reading = useAnswer(async () => {
    let items: TimelineEntry[] = known.current?.items ?? [];
    for (;;) {
      const after = items.at(-1)?.seq;
      const page = await client.getGameTimeline({ gameId, after, withPieces: true });
      if (page.items.length > 0) items = [...items, ...page.items];
      if (page.hasMore) continue;
      const variant =
        known.current?.variant ?? (await client.getVariant({ variant: page.game.variant }));
      return (known.current = { ...page, items, variant });
    }
  }, [gameId]);
  usePolling(reading, IN_PLAY_POLL_MS, known.current?.game.status === 'playing');
  // A poll that fails must not take away the page, with a note that is being written.
  return { ...reading, value: reading.value ?? known.current };
}
