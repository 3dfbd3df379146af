import { accept, type Answer } from '@crownhead/contracts';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { activity, computerShare } from './activity.js';
import { overview } from './overview.js';
import { headToHead, playerRecord } from './records.js';
import { Reports } from './reports.js';
import { endings, results, resultsByRating } from './results.js';
import { scopeOf, seriesOf } from './scope.js';
import { lengths, ratingDistribution, waits } from './spreads.js';
import { timeUse } from './time-use.js';

@Controller()
export class Statistics {
  constructor(@Inject(Reports) private readonly reports: Reports) {}

  @Serves()
  async getOverview(): Promise<AnswerTo<'getOverview'>> {
    return accept(await overview(this.reports));
  }

  @Serves()
  getActivity({ input }: Call<'getActivity'>) {
    return this.report(activity, seriesOf(input));
  }

  @Serves()
  getComputerShare({ input }: Call<'getComputerShare'>) {
    return this.report(computerShare, seriesOf(input));
  }

  @Serves()
  getResults({ input }: Call<'getResults'>) {
    return this.report(results, scopeOf(input));
  }

  @Serves()
  getResultsByRating({ input }: Call<'getResultsByRating'>) {
    return this.report(resultsByRating, scopeOf(input), input.bandWidth);
  }

  @Serves()
  getEndings({ input }: Call<'getEndings'>) {
    return this.report(endings, scopeOf(input));
  }

  @Serves()
  getLengths({ input }: Call<'getLengths'>) {
    return this.report(lengths, scopeOf(input));
  }

  @Serves()
  getTimeUse({ input }: Call<'getTimeUse'>) {
    return this.report(timeUse, scopeOf(input));
  }

  @Serves()
  getWaits({ input }: Call<'getWaits'>) {
    return this.report(waits, scopeOf(input));
  }

  @Serves()
  getRatingDistribution({ input }: Call<'getRatingDistribution'>) {
    return this.report(ratingDistribution, scopeOf(input), input);
  }

  @Serves()
  getPlayerRecord({ input }: Call<'getPlayerRecord'>) {
    return this.report(playerRecord, scopeOf(input), input.playerId);
  }

  @Serves()
  getHeadToHead({ input }: Call<'getHeadToHead'>) {
    return this.report(headToHead, scopeOf(input), input.playerId, input.opponentId);
  }

  private async report<Scope, Rest extends unknown[], Value>(
    compute: (reports: Reports, scope: Scope, ...rest: Rest) => Promise<Value>,
    scope: Answer<Scope>,
    ...rest: Rest
  ): Promise<Answer<Value>> {
    return scope.ok ? accept(await compute(this.reports, scope.value, ...rest)) : scope;
  }
}
