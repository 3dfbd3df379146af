import type { OutputOf } from '@crownhead/contracts';
import { useStaff } from '../staff.js';
import { spreadHeadlines } from './columns.js';
import { duration, figure, percent, percentOf, sumOf, timeBand } from './figures.js';
import type { Filters } from './filters.js';
import { plotOf } from './plot.js';
import { Report, Reports } from './report.js';
import { useSteadyAnswer } from './use-steady-answer.js';

const outcomesOf = (waits: OutputOf<'getWaits'>) =>
  [
    { name: 'Paired', colour: 'green', ...waits.paired },
    { name: 'Computer', colour: 'gold', ...waits.standIn },
    { name: 'Cancelled', colour: 'grey', ...waits.cancelled },
    { name: 'Expired', colour: 'red', ...waits.expired },
  ] as const;

export function QueueReports({ filters }: { filters: Filters }) {
  const { client } = useStaff();
  const { includeComputer, includeVoided, ...tickets } = filters;
  const waits = useSteadyAnswer(() => client.getWaits(tickets), [tickets]);
  const empty = 'Nobody waited. Only quick matches and ranked games have a queue.';
  return (
    <Reports title="Queues">
      <Report
        title="Waits"
        about="Time in a queue, dated by its end. The headlines are of those who were paired with a person. The bands widen to the right."
        reading={waits}
        empty={empty}
        headlines={({ paired }) => spreadHeadlines(paired, duration)}
        plot={(value) =>
          plotOf({
            rows: value.paired.buckets.map((band, index) => ({ ...band, index })),
            by: 'Seconds',
            label: (band) => timeBand(band, 1_000),
            measure: 'Waits',
            drawn: outcomesOf(value).map(({ name, colour, buckets }) => ({
              name,
              colour,
              of: ({ index }: { index: number }) => buckets[index]?.count ?? 0,
            })),
          })
        }
      />
      <Report
        title="How waits ended"
        about="A pairing of two people ends two waits. Those that ended with the computer standing in are always counted here."
        reading={waits}
        empty={empty}
        headlines={(value) => {
          const all = sumOf(outcomesOf(value), ({ count }) => count);
          return { Waits: figure(all), Paired: percent(percentOf(value.paired.count, all)) };
        }}
        plot={(value) =>
          plotOf({
            rows: outcomesOf(value),
            by: 'Outcome',
            label: ({ name }) => name,
            measure: 'Waits',
            drawn: [{ name: 'Waits', of: ({ count }) => count }],
            listed: [
              { name: 'Median', of: ({ median }) => median, text: duration },
              { name: 'Mean', of: ({ mean }) => mean, text: duration },
              { name: '90th percentile', of: ({ p90 }) => p90, text: duration },
            ],
            sideways: true,
          })
        }
      />
    </Reports>
  );
}
