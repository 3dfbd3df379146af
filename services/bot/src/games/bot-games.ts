import { setTimeout as sleep } from 'node:timers/promises';
import type { GameEvent } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type Batch, BatchTransport, type PartitionRunner } from '@crownhead/log';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { Turns } from '../thinking/turns.js';
import type { FollowedGames } from './followed.js';
import { GameFeed } from './game-feed.js';

/** Among many games between people, this makes batches larger and fewer. No player would notice it. */
const BUSY_REST_MS = 100;
const BUSY_RECORDS = 20;

@Controller()
export class BotGames {
  private readonly feed: GameFeed;
  private readonly runner: PartitionRunner<FollowedGames, GameEvent>;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(Database) db: Database,
    @Inject(Turns) turns: Turns,
  ) {
    this.feed = new GameFeed(db, turns);
    this.runner = transport.run(this.feed);
  }

  @EventPattern('game.events')
  async read(@Payload() batch: Batch): Promise<void> {
    const followed = this.runner.memories().find(({ partition }) => partition === batch.partition);
    const records = this.feed.select(batch.records, followed);
    await this.runner.consume({ ...batch, records }, this.feed.parse);
    if (batch.records.length - records.length > BUSY_RECORDS) await sleep(BUSY_REST_MS);
  }
}
