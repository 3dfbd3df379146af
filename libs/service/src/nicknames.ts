import type { Player } from '@crownhead/contracts';
import { Inject, Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { Services } from './calling.js';

const FRESH_MS = 60_000;

/** Joins names to player ids, with one batched call to auth for those that are not cached. */
@Injectable()
export class Nicknames {
  private readonly cache: LRUCache<string, string>;

  constructor(@Inject(Services) services: Services) {
    const loader = new DataLoader<string, string | undefined>(
      async (ids) => {
        const answer = await services.call('getPlayers', { ids: [...ids] });
        if (!answer.ok) throw new Error(answer.refusal.message);
        const names = new Map(answer.value.map(({ id, nickname }) => [id, nickname]));
        return ids.map((id) => names.get(id) ?? undefined);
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
  }

  /** A name that does not come within `patienceMs` stays null: no move fails because auth is down. */
  async fill(players: Player[], patienceMs: number): Promise<void> {
    const lookUps = players.map(async (player) => {
      player.nickname = (await this.cache.fetch(player.id)) ?? null;
    });
    let timer: NodeJS.Timeout | undefined;
    const impatience = new Promise(
      (resolve) => (timer = setTimeout(resolve, Math.max(0, patienceMs))),
    );
    await Promise.race([Promise.allSettled(lookUps), impatience]);
    clearTimeout(timer);
  }
}
