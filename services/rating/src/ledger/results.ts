import { type LifecycleRecord, lifecycleRecord } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type Batch, BatchTransport, type Changes, type PartitionRunner } from '@crownhead/log';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { movesRatings, rateGames } from './accounts.js';
import { ratedAmong, readAccounts, writesFor } from './tables.js';

/** Enters each ranked game's result in its players' ledgers, once. */
@Controller()
export class Results {
  private readonly runner: PartitionRunner<null, LifecycleRecord>;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(Database) private readonly db: Database,
  ) {
    this.runner = transport.run<null, LifecycleRecord>({
      topic: 'game.lifecycle',
      open: () => null,
      process: (work) => this.rate(work.flatMap(({ items }) => items)),
    });
  }

  @EventPattern('game.lifecycle')
  read(@Payload() batch: Batch): Promise<void> {
    return this.runner.consume(batch, (json) => lifecycleRecord.parse(json));
  }

  private async rate(records: readonly LifecycleRecord[]): Promise<Changes> {
    const finished = new Map(records.filter(movesRatings).map((game) => [game.gameId, game]));
    if (finished.size === 0) return { writes: [] };

    const rated = await ratedAmong(this.db, [...finished.keys()]);
    const games = [...finished.values()]
      .filter(({ gameId }) => !rated.has(gameId))
      .sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
    const playerIds = games.flatMap(({ data: { players } }) => [
      players.first.id,
      players.second.id,
    ]);
    const accounts = await readAccounts(this.db, playerIds);
    const { changed, events } = rateGames(accounts, games);
    const published = events.map((event) => ({ key: event.gameId, value: JSON.stringify(event) }));
    return {
      writes: writesFor(accounts, changed, events),
      outbox: [{ topic: 'rating.events', partition: 0, records: published }],
    };
  }
}
