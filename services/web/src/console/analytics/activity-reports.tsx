import type { OutputOf } from '@crownhead/contracts';
import { useStaff } from '../staff.js';
import { asShares, GAMES } from './columns.js';
import { figure, percent, percentOf, periodName } from './figures.js';
import type { Filters, Period } from './filters.js';
import { type Column, plotOf } from './plot.js';
import { Report, Reports } from './report.js';
import { type SteadyReading, useSteadyAnswer } from './use-steady-answer.js';

const AXES = { day: 'Day', week: 'Week beginning', month: 'Month' };

const COMPUTERS: Column<OutputOf<'getComputerShare'>['total']>[] = [
  { name: 'Chosen', of: ({ chosen }) => chosen, colour: 'blue' },
  { name: 'Stood in', of: ({ standIns }) => standIns, colour: 'gold' },
];

/** An answer keeps its period, since it is still shown while that of another period is awaited. */
type Series<Answer> = Answer & { readonly period: Period };
export type Activity = Series<OutputOf<'getActivity'>>;

const overTime = <Row extends { from: string }>(series: Series<{ periods: Row[] }>) => ({
  rows: series.periods,
  by: AXES[series.period],
  label: ({ from }: Row) => periodName(series.period, from),
});

interface ActivityProps {
  readonly filters: Filters;
  readonly period: Period;
  readonly activity: SteadyReading<Activity>;
}

export function ActivityReports({ filters, period, activity }: ActivityProps) {
  const { client } = useStaff();
  const { includeComputer, ...anyOpponent } = filters;
  const share = useSteadyAnswer(
    async () => ({ ...(await client.getComputerShare({ ...anyOpponent, period })), period }),
    [anyOpponent, period],
  );
  return (
    <Reports title="Activity">
      <Report
        title="Games"
        about="Games that have a result, by the date of their start. The first and last bars may cover only part of a week or month."
        reading={activity}
        headlines={({ total, periods, period }) => ({
          Games: figure(total.games),
          [`Mean per ${period}`]: figure(total.games / periods.length),
          [`Busiest ${period}`]: figure(Math.max(...periods.map(({ games }) => games))),
        })}
        plot={(series) => plotOf({ ...overTime(series), measure: 'Games', drawn: [GAMES] })}
      />
      <Report
        title="Players"
        about="People who started a counted game. A new one had none before, even before these dates. The headlines take all the dates as one period."
        reading={activity}
        headlines={({ total }) => ({
          Active: figure(total.activePlayers),
          New: figure(total.newPlayers),
          Returning: figure(total.returningPlayers),
        })}
        plot={(series) =>
          plotOf({
            ...overTime(series),
            measure: 'Active players',
            drawn: [
              { name: 'Returning', of: (row) => row.returningPlayers, colour: 'blue' },
              { name: 'New', of: (row) => row.newPlayers, colour: 'green' },
            ],
            listed: [{ name: 'Active', of: (row) => row.activePlayers }],
          })
        }
      />
      <Report
        title="Computer opponents"
        about="Games in which the computer was chosen, or stood in for a person in a quick match. This chart always counts computer games."
        reading={share}
        headlines={({ total }) => ({
          'Share of games': percent(percentOf(total.chosen + total.standIns, total.games)),
          Chosen: figure(total.chosen),
          'Stood in': figure(total.standIns),
        })}
        plot={(series) =>
          plotOf({
            ...overTime(series),
            ...asShares(COMPUTERS),
          })
        }
      />
    </Reports>
  );
}
