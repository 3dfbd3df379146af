import { Database } from '@crownhead/db';
import { type Batch, BatchTransport } from '@crownhead/log';
import { Controller, Inject } from '@nestjs/common';
import { EventPattern, Payload } from '@nestjs/microservices';
import { type Projection, projections, workerOf } from './index.js';

type Reader = (batch: Batch) => Promise<void>;

/** Keeps the projections up with their topics. */
@Controller()
export class Readers {
  private readonly readers: Record<keyof typeof projections, Reader>;

  constructor(@Inject(BatchTransport) transport: BatchTransport, @Inject(Database) db: Database) {
    function readerOf<Item>(projection: Projection<Item>): Reader {
      const runner = transport.run(workerOf(projection, db));
      return (batch) => runner.consume(batch, (json) => projection.record.parse(json));
    }
    this.readers = {
      games: readerOf(projections.games),
      ratings: readerOf(projections.ratings),
      waits: readerOf(projections.waits),
    };
  }

  @EventPattern('game.lifecycle')
  readGames(@Payload() batch: Batch): Promise<void> {
    return this.readers.games(batch);
  }

  @EventPattern('rating.events')
  readRatings(@Payload() batch: Batch): Promise<void> {
    return this.readers.ratings(batch);
  }

  @EventPattern('matchmaking.events')
  readWaits(@Payload() batch: Batch): Promise<void> {
    return this.readers.waits(batch);
  }
}
