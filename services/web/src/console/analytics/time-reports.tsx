import type { Pace } from '@crownhead/contracts';
import { timeControlText } from '../../language/words.js';
import { useStaff } from '../staff.js';
import { GAMES, histogram, spreadHeadlines } from './columns.js';
import { duration, figure, percent, percentOf, sumOf, timeBand, wholeBand } from './figures.js';
import type { Filters } from './filters.js';
import { type Column, plotOf } from './plot.js';
import { Report, Reports } from './report.js';
import { useSteadyAnswer } from './use-steady-answer.js';

const MINUTE_MS = 60_000;

const MEAN_MOVE: Column<Pace> = {
  name: 'Seconds a move',
  of: ({ meanMoveMs }) => (meanMoveMs === null ? null : meanMoveMs / 1_000),
};
const MOVES: Column<Pace> = { name: 'Moves', of: ({ moves }) => moves };

export function TimeReports({ filters }: { filters: Filters }) {
  const { client } = useStaff();
  const lengths = useSteadyAnswer(() => client.getLengths(filters), [filters]);
  const timeUse = useSteadyAnswer(() => client.getTimeUse(filters), [filters]);
  return (
    <Reports title="Length and time">
      <Report
        title="Length in plies"
        about="A ply is one side’s move. Those taken back are not counted."
        reading={lengths}
        headlines={({ plies }) => spreadHeadlines(plies, figure)}
        plot={({ plies }) => histogram(plies, { by: 'Plies', label: wholeBand, measure: 'Games' })}
      />
      <Report
        title="Duration"
        about="From a game’s start to its end. The bands widen to the right."
        reading={lengths}
        headlines={({ durationMs }) => spreadHeadlines(durationMs, duration)}
        plot={({ durationMs }) =>
          histogram(durationMs, {
            by: 'Minutes',
            label: (band) => timeBand(band, MINUTE_MS),
            measure: 'Games',
          })
        }
      />
      <Report
        title="Time by stage"
        about="The mean time of a move, less lag and outage credit. Each side’s first move, for which no clock runs, is left out."
        reading={timeUse}
        empty="No moves to count."
        headlines={({ total, bySide }) => ({
          'All moves': duration(total.meanMoveMs),
          'First side': duration(bySide.first.meanMoveMs),
          'Second side': duration(bySide.second.meanMoveMs),
        })}
        plot={({ byStage }) =>
          plotOf({
            rows: byStage,
            by: 'Plies',
            label: ({ fromPly, toPly }) => (toPly ? `${fromPly}–${toPly}` : `${fromPly}+`),
            measure: 'Mean time of a move (s)',
            drawn: [MEAN_MOVE],
            listed: [MOVES],
          })
        }
      />
      <Report
        title="Time by clock"
        about="The same for the 20 commonest clocks, the commonest first."
        reading={timeUse}
        headlines={({ byTimeControl }) => {
          const timed = byTimeControl.filter(({ timeControl }) => timeControl.kind !== 'none');
          const [games, timeouts] = [
            sumOf(timed, (row) => row.games),
            sumOf(timed, (row) => row.timeouts),
          ];
          return {
            'Timed games': figure(games),
            'Lost on time': percent(percentOf(timeouts, games)),
          };
        }}
        plot={({ byTimeControl }) =>
          plotOf({
            rows: byTimeControl,
            by: 'Clock',
            label: ({ timeControl }) => timeControlText(timeControl),
            measure: 'Mean time of a move (s)',
            drawn: [MEAN_MOVE],
            listed: [MOVES, GAMES, { name: 'Lost on time', of: ({ timeouts }) => timeouts }],
            sideways: true,
          })
        }
      />
    </Reports>
  );
}
