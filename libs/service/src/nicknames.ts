import type { Player } from '@crownhead/contracts';
import { Inject, Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { Services } from './calling.js';
import { Notices } from './notices.js';

const FRESH_MS = 60_000;
/** Cached like a name, so that an erased player's games do not keep asking auth. */
const NAMELESS = '';

/** Joins names to player ids, with one batched call to auth for those that are not cached. */
@Injectable()
export class Nicknames {
  private readonly cache: LRUCache<string, string>;

  constructor(@Inject(Services) services: Services, @Inject(Notices) notices: Notices) {
    const loader = new DataLoader<string, string>(
      async (ids) => {
        const answer = await services.call('getPlayers', { ids: [...ids] });
        if (!answer.ok) throw new Error(answer.refusal.message);
        const names = new Map(answer.value.map(({ id, nickname }) => [id, nickname]));
        return ids.map((id) => names.get(id) ?? NAMELESS);
      },
      { cache: false, maxBatchSize: 1_000 },
    );
    this.cache = new LRUCache({
      max: 50_000,
      ttl: FRESH_MS,
      allowStale: true,
      noDeleteOnFetchRejection: true,
      fetchMethod: (id) => loader.load(id),
    });
    notices.listen((changes) => changes.forEach(({ subject }) => this.cache.delete(subject)));
  }

  /** A name that does not come within `patienceMs` stays null: no move fails because auth is down. */
  async fill(players: Player[], patienceMs: number): Promise<void> {
    const lookUps = players.map(async (player) => {
      player.nickname = await this.nameOf(player.id);
    });
    let timer: NodeJS.Timeout | undefined;
    const impatience = new Promise(
      (resolve) => (timer = setTimeout(resolve, Math.max(0, patienceMs))),
    );
    await Promise.race([Promise.allSettled(lookUps), impatience]);
    clearTimeout(timer);
  }

  /** Rejects unless every name is known, so null means only that a player has been erased. */
  async require(ids: Iterable<string>): Promise<Map<string, string | null>> {
    const entryOf = async (id: string) => [id, await this.nameOf(id)] as const;
    return new Map(await Promise.all([...new Set(ids)].map(entryOf)));
  }

  private async nameOf(id: string): Promise<string | null> {
    const lookUp = () => this.cache.fetch(id);
    // A notice makes a look-up that is under way fail.
    return (await lookUp().catch(lookUp)) || null;
  }
}
