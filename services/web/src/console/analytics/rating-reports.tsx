import type { OutputOf } from '@crownhead/contracts';
import { useStaff } from '../staff.js';
import { useAddress } from './address.js';
import { asShares, histogram, RESULTS, sharesOver, spreadHeadlines } from './columns.js';
import { Choice, Entry } from './fields.js';
import { figure, wholeBand } from './figures.js';
import type { Filters } from './filters.js';
import { type Column, plotOf } from './plot.js';
import { Report, Reports } from './report.js';
import { useSteadyAnswer } from './use-steady-answer.js';

type Band = OutputOf<'getResultsByRating'>['bands'][number];

const WIDTHS = Object.fromEntries([10, 25, 50, 100, 200].map((each) => [each, `${each} points`]));

const FAVOURITES: Column<Band>[] = [
  { name: 'Favourite won', of: (band) => band.favouriteWins, colour: 'green' },
  { name: 'Drawn', of: (band) => band.draws, colour: 'grey' },
  { name: 'Upset', of: (band) => band.upsets, colour: 'red' },
  {
    name: 'Equal ratings',
    of: (band) => band.games - band.favouriteWins - band.draws - band.upsets,
    colour: 'gold',
  },
];

const byBand = (bands: readonly Band[], counts: readonly Column<Band>[]) =>
  plotOf({
    rows: bands,
    by: 'Mean rating before the game',
    label: wholeBand,
    ...asShares(counts),
    isWhole: true,
  });

export function RatingReports({ filters }: { filters: Filters }) {
  const { client } = useStaff();
  const { query } = useAddress();
  const bandWidth = Number(query['bandWidth'] || 50);
  const minGames = Number(query['minGames'] || 1);
  const whose = { variant: filters.variant, minGames, bandWidth };
  const ratings = useSteadyAnswer(() => client.getRatingDistribution(whose), [whose]);
  const results = useSteadyAnswer(
    () => client.getResultsByRating({ ...filters, bandWidth }),
    [filters, bandWidth],
  );
  return (
    <Reports title="Ratings">
      <Report
        title="Rating distribution"
        about="Ratings as they are now: of the filters, only the variant applies. A player has a rating in each variant played."
        reading={ratings}
        empty="No ratings to count."
        headlines={(spread) => ({
          Ratings: figure(spread.count),
          ...spreadHeadlines(spread, (rating) => String(Math.round(rating ?? 0))),
        })}
        plot={(spread) => histogram(spread, { by: 'Rating', label: wholeBand, measure: 'Ratings' })}
      >
        <Choice label="Band width" name="bandWidth" value={String(bandWidth)} options={WIDTHS} />
        <Entry
          label="Fewest games"
          name="minGames"
          value={String(minGames)}
          type="number"
          min="1"
        />
      </Report>
      <Report
        title="Results by rating"
        about="Rated games by side, in bands by the mean of the two players’ ratings."
        reading={results}
        empty="No rated games to count."
        headlines={({ bands }) => sharesOver(bands, RESULTS)}
        plot={({ bands }) => byBand(bands, RESULTS)}
      />
      <Report
        title="Favourites and upsets"
        about="The favourite is the higher rated. A win between equals is neither."
        reading={results}
        empty="No rated games to count."
        headlines={({ bands }) => sharesOver(bands, FAVOURITES)}
        plot={({ bands }) => byBand(bands, FAVOURITES)}
      />
    </Reports>
  );
}
