import './analytics-page.css';
import { useAction } from '../../api/use-action.js';
import { Loaded } from '../../ui/loaded.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { useStaff } from '../staff.js';
import { useAddress } from './address.js';
import { AllGames } from './all-games.js';
import { Choice, DateFields, KindChecks, ModeField, VariantField } from './fields.js';
import { seriesIn } from './filters.js';
import { useEveryVariant } from './names.js';
import { OnePlayer } from './one-player.js';

const PERIODS = { day: 'Day', week: 'Week', month: 'Month' };
const USUAL_RANGES = { day: '30 days', week: '26 weeks', month: '12 months' };

function Ranges() {
  const { client } = useStaff();
  const { query, change } = useAddress();
  const { filters, period } = seriesIn(query);
  const showAllTime = useAction(async () => {
    const { timeZone } = filters;
    const ever = { from: '1970-01-01', period: 'month', timeZone, includeVoided: true } as const;
    const { periods } = await client.getComputerShare(ever);
    const first = periods.find(({ games }) => games > 0);
    change({ from: first?.from, to: '', period: '', timeZone });
  });
  return (
    <div class="ranges" role="group" aria-label="Dates up to today">
      {Object.entries(USUAL_RANGES).map(([each, name]) => (
        <button
          key={each}
          type="button"
          aria-pressed={each === period && !query['from'] && !query['to']}
          onClick={() => change({ from: '', to: '', period: each })}
        >
          {name}
        </button>
      ))}
      <button type="button" disabled={showAllTime.busy} onClick={() => showAllTime.run()}>
        All time
      </button>
      <Problem error={showAllTime.error} />
    </div>
  );
}

export function AnalyticsPage() {
  const { query, hrefWith } = useAddress();
  const { filters, period } = seriesIn(query);
  const isOfPlayer = query['view'] === 'player' || Boolean(query['playerId']);
  const allGames = hrefWith({ view: '', playerId: '', opponentId: '' });
  return (
    <Page title="Analytics">
      <Loaded reading={useEveryVariant()}>
        {(variants) => (
          <>
            <section class="card stack" aria-label="Filters">
              <div class="choices">
                <DateFields filters={filters} />
                {!isOfPlayer && (
                  <Choice label="Period" name="period" value={period} options={PERIODS} />
                )}
                <VariantField variants={variants} />
                <ModeField />
              </div>
              <div class="spread-out">
                <Ranges />
                <KindChecks />
              </div>
            </section>
            <nav class="report-views" aria-label="Statistics">
              <a href={allGames} aria-current={!isOfPlayer}>
                All games
              </a>
              <a href={hrefWith({ view: 'player' })} aria-current={isOfPlayer}>
                One player
              </a>
            </nav>
            {isOfPlayer ? (
              <OnePlayer filters={filters} variants={variants} />
            ) : (
              <AllGames filters={filters} period={period} variants={variants} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
