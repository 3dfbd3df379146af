import type { Standing } from '@crownhead/contracts';
import { formatNumber } from '../language/formats.js';
import { playerName } from '../language/words.js';
import { RatingText } from './parts.js';
import { t } from './strings.js';

const PODIUM = 3;

export const OwnPlace = ({ own, total }: { own: Standing; total: number }) => (
  <dl class="card own-place">
    <div>
      <dt>{t('ownPlace')}</dt>
      <dd>{t('placeOf', { rank: formatNumber(own.rank), total: formatNumber(total) })}</dd>
    </div>
    <div>
      <dt>{t('rating')}</dt>
      <dd>
        <RatingText {...own} />
      </dd>
    </div>
    <div>
      <dt>{t('games')}</dt>
      <dd>{formatNumber(own.games)}</dd>
    </div>
  </dl>
);

function Row({ standing, isOwn }: { standing: Standing; isOwn: boolean }) {
  const { rank, player, games } = standing;
  return (
    <tr aria-current={isOwn || undefined}>
      <td>
        <span class={rank <= PODIUM ? 'standing-rank podium' : 'standing-rank'}>{rank}</span>
      </td>
      <th scope="row">
        <a href={`/players/${player.id}`}>
          <bdi>{playerName(player)}</bdi>
          {isOwn && <span class="badge">{t('you')}</span>}
        </a>
      </th>
      <td class="figure">
        <strong>
          <RatingText {...standing} />
        </strong>
      </td>
      <td class="figure muted">{formatNumber(games)}</td>
    </tr>
  );
}

export function Standings({ items, ownId }: { items: Standing[]; ownId: string | undefined }) {
  // A player whose rating fell between two pages is on both. The later place is the true one.
  const latest = new Map(items.map((standing) => [standing.player.id, standing]));
  const standings = items.filter((standing) => latest.get(standing.player.id) === standing);
  return (
    <div class="card standings">
      <table aria-label={t('leaderboardTitle')}>
        <thead>
          <tr>
            <th scope="col">{t('rank')}</th>
            <th scope="col">{t('player')}</th>
            <th scope="col">{t('rating')}</th>
            <th scope="col" class="figure">
              {t('games')}
            </th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <Row
              key={standing.player.id}
              standing={standing}
              isOwn={standing.player.id === ownId}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
