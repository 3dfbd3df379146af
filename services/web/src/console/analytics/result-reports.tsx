import type { VariantInfo } from '@crownhead/contracts';
import { useStaff } from '../staff.js';
import { asShares, GAMES, RESULTS, sharesOver } from './columns.js';
import { figure, percent, percentOf, sumOf } from './figures.js';
import type { Filters } from './filters.js';
import { ENDINGS, variantNameIn } from './names.js';
import { plotOf } from './plot.js';
import { Report, Reports } from './report.js';
import { useSteadyAnswer } from './use-steady-answer.js';

const gamesIn = (rows: readonly { games: number }[]) => sumOf(rows, ({ games }) => games);

const commonestFirst = <Row extends { games: number }>(rows: readonly Row[]) =>
  rows.filter(({ games }) => games > 0).sort((one, other) => other.games - one.games);

export function ResultReports(props: { filters: Filters; variants: readonly VariantInfo[] }) {
  const { filters, variants } = props;
  const { client } = useStaff();
  const results = useSteadyAnswer(() => client.getResults(filters), [filters]);
  const endings = useSteadyAnswer(() => client.getEndings(filters), [filters]);
  const byVariant = (rows: NonNullable<typeof results.value>['byVariant']) => ({
    rows: commonestFirst(rows),
    by: 'Variant',
    label: ({ variant }: { variant: string }) => variantNameIn(variants, variant),
    sideways: true,
  });
  return (
    <Reports title="Results">
      <Report
        title="Games by variant"
        about="How many of the counted games each variant has."
        reading={results}
        headlines={({ total, byVariant }) => ({
          Games: figure(total.games),
          'Variants played': figure(commonestFirst(byVariant).length),
        })}
        plot={(value) =>
          plotOf({ ...byVariant(value.byVariant), measure: 'Games', drawn: [GAMES] })
        }
      />
      <Report
        title="Results by side"
        about="The first side is the one that moves first, whatever its colour."
        reading={results}
        headlines={({ total }) => sharesOver([total], RESULTS)}
        plot={(value) =>
          plotOf({ ...byVariant(value.byVariant), ...asShares(RESULTS), isWhole: true })
        }
      />
      <Report
        title="Endings"
        about="Why the games that have a result ended."
        reading={endings}
        headlines={({ finished }) =>
          Object.fromEntries(
            commonestFirst(finished)
              .slice(0, 3)
              .map((row) => [
                ENDINGS[row.reason],
                percent(percentOf(row.games, gamesIn(finished))),
              ]),
          )
        }
        plot={({ finished }) =>
          plotOf({
            rows: commonestFirst(finished),
            by: 'Reason',
            label: ({ reason }) => ENDINGS[reason],
            measure: 'Games',
            drawn: RESULTS,
            listed: [GAMES],
            sideways: true,
          })
        }
      />
      <Report
        title="Aborted games"
        about="Games that ended with no result. No other chart counts them."
        reading={endings}
        empty="No game was aborted."
        headlines={({ finished, aborted }) => ({
          Aborted: figure(gamesIn(aborted)),
          'Of all that ended': percent(
            percentOf(gamesIn(aborted), gamesIn([...finished, ...aborted])),
          ),
        })}
        plot={({ aborted }) =>
          plotOf({
            rows: aborted,
            by: 'Reason',
            label: ({ reason }) => ENDINGS[reason],
            measure: 'Games',
            drawn: [GAMES],
            sideways: true,
          })
        }
      />
    </Reports>
  );
}
