import { authEvent, lifecycleRecord, ratingEvent } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type Batch, type BatchReader, BatchTransport, plainFeed } from '@crownhead/log';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { Departures } from '../departures/departures.js';
import { Newsroom } from '../news/newsroom.js';
import { newsOfRatings } from '../news/rating-changes.js';
import { newsOfStarts } from '../news/starts.js';
import { barWrites } from './bars.js';
import { gameWrites } from './games.js';
import { ratingWrites } from './ratings.js';

/** Keeps the projections up with their topics, and acts on what is new: a rebuild does only the first. */
@Controller()
export class Readers {
  private readonly games: BatchReader;
  private readonly ratings: BatchReader;
  private readonly accounts: BatchReader;

  constructor(
    @Inject(BatchTransport) transport: BatchTransport,
    @Inject(Database) db: Database,
    @Inject(Newsroom) newsroom: Newsroom,
    @Inject(Departures) departures: Departures,
  ) {
    this.games = transport.follow(
      plainFeed('game.lifecycle', lifecycleRecord, async (records) =>
        newsroom.alongWith(gameWrites(records), await newsOfStarts(db, records)),
      ),
    );
    this.ratings = transport.follow(
      plainFeed('rating.events', ratingEvent, async (events) =>
        newsroom.alongWith(ratingWrites(events), await newsOfRatings(db, events)),
      ),
    );
    this.accounts = transport.follow(
      plainFeed('auth.events', authEvent, async (events) => {
        await departures.take(events);
        return { writes: barWrites(events) };
      }),
    );
  }

  @EventPattern('game.lifecycle')
  readGames(@Payload() batch: Batch): Promise<void> {
    return this.games(batch);
  }

  @EventPattern('rating.events')
  readRatings(@Payload() batch: Batch): Promise<void> {
    return this.ratings(batch);
  }

  @EventPattern('auth.events')
  readAccounts(@Payload() batch: Batch): Promise<void> {
    return this.accounts(batch);
  }
}
