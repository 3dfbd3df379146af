import { Database } from '@crownhead/db';
import { type Batch, BatchTransport, type BatchReader } from '@crownhead/log';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { listings } from './listings.js';
import { Results } from './results.js';

/** Keeps the ledger up with the games, and the leaderboards with the accounts. */
@Controller()
export class Readers {
  private readonly results: BatchReader;
  private readonly listings: BatchReader;

  constructor(@Inject(BatchTransport) transport: BatchTransport, @Inject(Database) db: Database) {
    this.results = transport.follow(new Results(db));
    this.listings = transport.follow(listings(db));
  }

  @EventPattern('game.lifecycle')
  readGames(@Payload() batch: Batch): Promise<void> {
    return this.results(batch);
  }

  @EventPattern('auth.events')
  readAccounts(@Payload() batch: Batch): Promise<void> {
    return this.listings(batch);
  }
}
