import { type LifecycleRecord, lifecycleRecord } from '@crownhead/contracts';
import type { Database } from '@crownhead/db';
import type { Changes, Feed, Work } from '@crownhead/log';
import { z } from 'zod';
import { movesRatings, rateGames, type Verdict } from './accounts.js';
import { damage, enteredAmong, readAccounts, writesFor } from './tables.js';

const recordSchema = z.compile(lifecycleRecord);

/** It is stored with the offset, so it shows whether the ledger has been emptied since. */
export interface LastRated {
  gameId: string | null;
}

const isResult = ({ type }: Verdict) => type === 'GameFinished';
const playersOf = ({ data: { players } }: Verdict) => [players.first.id, players.second.id];

/** Enters each ranked game's result, and its void, in its players' ledgers, once. */
export class Results implements Feed<LastRated, LifecycleRecord> {
  readonly topic = 'game.lifecycle';
  readonly watchesEpoch = true;
  readonly parse = (json: unknown): LifecycleRecord => recordSchema.parse(json);

  constructor(private readonly db: Database) {}

  open(_partition: number, state: unknown): LastRated {
    return { gameId: state as string | null };
  }

  stateOf({ gameId }: LastRated): string | null {
    return gameId;
  }

  async process(work: readonly Work<LastRated, LifecycleRecord>[]): Promise<Changes> {
    const verdicts = work.flatMap(({ items }) => items.filter(movesRatings));
    if (verdicts.length === 0) return { writes: [] };

    const witnesses = work.flatMap(({ memory }) => memory.gameId ?? []);
    const ids = verdicts.map(({ gameId }) => gameId);
    const entered = await enteredAmong(this.db, [...witnesses, ...ids]);
    const lost = witnesses.find((gameId) => !entered.has(gameId));
    if (lost) throw damage(`The ledger has lost the game ${lost}`);
    for (const { memory, items } of work)
      memory.gameId = items.filter(movesRatings).findLast(isResult)?.gameId ?? memory.gameId;

    // The sort is stable, and a game's times never go back, so its result stays before its void.
    const fresh = verdicts
      .filter((verdict) => !isResult(verdict) || !entered.has(verdict.gameId))
      .sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
    const accounts = await readAccounts(this.db, fresh.flatMap(playersOf));
    const { changed, events } = rateGames(accounts, fresh, entered);
    if (events.length === 0) return { writes: [] };
    const published = events.map((event) => ({ key: event.gameId, value: JSON.stringify(event) }));
    return {
      writes: writesFor(accounts, changed, events),
      outbox: [{ topic: 'rating.events', partition: 0, records: published }],
    };
  }
}
