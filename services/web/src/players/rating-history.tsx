import type { RatingChange } from '@crownhead/contracts';
import { client } from '../api/client.js';
import { useAnswer } from '../api/use-answer.js';
import { formatDate, formatDateTime, formatNumber } from '../language/formats.js';
import { variantName } from '../language/words.js';
import { Chart } from '../ui/chart.js';
import { Loaded } from '../ui/loaded.js';
import { ratingLine } from './rating-line.js';
import { readUpTo } from './read-up-to.js';
import { t } from './strings.js';

const MOST_CHANGES = 300;
/** Beyond this, dots would run together. */
const MOST_DOTS = 40;

const ChangeRow = ({ change: { gameId, at, before, after, cause } }: { change: RatingChange }) => (
  <tr>
    <td>
      <a href={`/game/${gameId}`}>{formatDateTime(at)}</a>{' '}
      {cause === 'void' && <span class="badge">{t('voided')}</span>}
    </td>
    <td class={`figure ${after > before ? 'good' : after < before ? 'bad' : ''}`}>
      {formatNumber(after - before, { signDisplay: 'exceptZero' })}
    </td>
    <td class="figure">{after}</td>
  </tr>
);

const ChangeTable = ({ history }: { history: RatingChange[] }) => (
  <details>
    <summary>{t('asTable')}</summary>
    <table>
      <thead>
        <tr>
          <th scope="col">{t('date')}</th>
          <th scope="col" class="figure">
            {t('change')}
          </th>
          <th scope="col" class="figure">
            {t('rating')}
          </th>
        </tr>
      </thead>
      <tbody>
        {history.map((change) => (
          <ChangeRow key={change.seq} change={change} />
        ))}
      </tbody>
    </table>
  </details>
);

function RatingChart({ title, history }: { title: string; history: RatingChange[] }) {
  const { points, ...figures } = ratingLine(history);
  const labels = [t('chartStart'), ...history.map(({ at }) => formatDate(at)).reverse()];
  const pointRadius = points.length > MOST_DOTS ? 0 : 3;
  return (
    <>
      <p class="muted">{t('chartSummary', figures)}</p>
      <Chart
        label={title}
        config={{
          type: 'line',
          data: { labels, datasets: [{ label: t('rating'), data: points, pointRadius }] },
          options: {
            interaction: { mode: 'index', intersect: false },
            plugins: { legend: { display: false } },
            scales: {
              x: { grid: { display: false }, ticks: { maxTicksLimit: 5, maxRotation: 0 } },
              y: { grace: '10%', ticks: { precision: 0, format: { useGrouping: false } } },
            },
          },
        }}
      />
    </>
  );
}

export function RatingHistory({ playerId, variant }: { playerId: string; variant: string }) {
  const reading = useAnswer(
    () =>
      readUpTo(MOST_CHANGES, (page) => client.listRatingHistory({ playerId, variant, ...page })),
    [playerId, variant],
  );
  const title = t('chartTitle', { variant: variantName(variant) });
  return (
    <div class="card rating-history">
      <h3>{title}</h3>
      <Loaded reading={reading}>
        {({ items, hasMore }) => (
          <>
            <RatingChart title={title} history={items} />
            {hasMore && <p class="muted">{t('chartCut', { amount: items.length })}</p>}
            <ChangeTable history={items} />
          </>
        )}
      </Loaded>
    </div>
  );
}
