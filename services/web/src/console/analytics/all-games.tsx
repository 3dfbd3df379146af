import type { VariantInfo } from '@crownhead/contracts';
import { useAnswer } from '../../api/use-answer.js';
import { Loaded } from '../../ui/loaded.js';
import { counted } from '../parts/texts.js';
import { useStaff } from '../staff.js';
import { ActivityReports } from './activity-reports.js';
import type { Filters, Period } from './filters.js';
import { QueueReports } from './queue-reports.js';
import { RatingReports } from './rating-reports.js';
import { Failure } from './report.js';
import { ResultReports } from './result-reports.js';
import { TimeReports } from './time-reports.js';
import { useSteadyAnswer } from './use-steady-answer.js';

/** Tells a new installation from filters that are too narrow. */
function NoGames() {
  const { client } = useStaff();
  const all = useAnswer(
    () => client.getResults({ includeComputer: true, includeVoided: true }),
    [],
  );
  return (
    <div class="card no-games">
      <Loaded reading={all}>
        {({ total: { games } }) =>
          games === 0 ? (
            <>
              <h2>No games yet</h2>
              <p>These charts fill in as soon as the first game has a result.</p>
              <a class="button primary" href="/">
                Play the first game
              </a>
            </>
          ) : (
            <>
              <h2>No games match these filters</h2>
              <p>
                There {games === 1 ? 'is' : 'are'} {counted(games, 'game')} with a result in all.
                Try other dates, or tick computer or voided games.
              </p>
            </>
          )
        }
      </Loaded>
    </div>
  );
}

interface AllGamesProps {
  readonly filters: Filters;
  readonly period: Period;
  readonly variants: readonly VariantInfo[];
}

export function AllGames({ filters, period, variants }: AllGamesProps) {
  const { client } = useStaff();
  const activity = useSteadyAnswer(
    async () => ({ ...(await client.getActivity({ ...filters, period })), period }),
    [filters, period],
  );
  // Activity takes every filter, so what is wrong with one is said once, and not by each report.
  if (activity.error) return <Failure reading={activity} />;
  return (
    <div class="report-groups">
      {activity.value?.total.games === 0 && <NoGames />}
      <ActivityReports filters={filters} period={period} activity={activity} />
      <ResultReports filters={filters} variants={variants} />
      <RatingReports filters={filters} />
      <TimeReports filters={filters} />
      <QueueReports filters={filters} />
    </div>
  );
}
