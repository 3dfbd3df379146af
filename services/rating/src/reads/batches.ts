import { accept } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type AnswersTo, type Calls, gatheringSelects, ServesMany } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { isProvisional } from '../ledger/elo.js';
import { Ratings } from './ratings.js';

/** Answers many calls as each alone would be answered, in one statement. */
@Controller()
export class RatingBatches {
  constructor(@Inject(Database) private readonly db: Database) {}

  @ServesMany()
  async getRatings(calls: Calls<'getRatings'>): AnswersTo<'getRatings'> {
    const ids = calls.map(({ input }) => input.playerId);
    const rows = await this.db.prisma.rating.findMany({
      where: { playerId: { in: ids }, games: { gt: 0 } },
      orderBy: { variant: 'asc' },
    });
    const ratingsOf = (id: string) =>
      rows
        .filter(({ playerId }) => playerId === id)
        .map(({ variant, rating, games }) => ({
          variant,
          rating,
          games,
          provisional: isProvisional(games),
        }));
    return ids.map((id) => accept({ items: ratingsOf(id) }));
  }

  @ServesMany()
  listRatingHistory(calls: Calls<'listRatingHistory'>): AnswersTo<'listRatingHistory'> {
    const ratings = new Ratings(gatheringSelects(this.db));
    return Promise.all(calls.map((call) => ratings.listRatingHistory(call)));
  }

  @ServesMany()
  getRatingChanges(calls: Calls<'getRatingChanges'>): AnswersTo<'getRatingChanges'> {
    const ratings = new Ratings(gatheringSelects(this.db));
    return Promise.all(calls.map((call) => ratings.getRatingChanges(call)));
  }
}
