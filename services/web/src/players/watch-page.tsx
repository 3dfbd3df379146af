import './watch.css';
import type { GameSummary } from '@crownhead/contracts';
import { useLocation } from 'preact-iso';
import { useRef, useState } from 'preact/hooks';
import { client } from '../api/client.js';
import { useAnswer } from '../api/use-answer.js';
import { modeName, playerName, timeControlText, variantName } from '../language/words.js';
import { Loaded } from '../ui/loaded.js';
import { useTitle } from '../ui/page.js';
import { LiveBoard } from './live-board.js';
import { readLiveGames } from './live-games.js';
import { Heading, Notice } from './parts.js';
import { t } from './strings.js';
import { useRefresh } from './use-refresh.js';
import { VariantPicker } from './variant-picker.js';

const REFRESH_MS = 2_000;
const GAMES_AT_A_TIME = 30;

const LiveRow = ({ game }: { game: GameSummary }) => (
  <a href={`/game/${game.gameId}`}>
    <span class="game-row-text">
      <span>
        <bdi>{playerName(game.players.first)}</bdi> {t('versus')}{' '}
        <bdi>{playerName(game.players.second)}</bdi>
      </span>
      <small>
        {variantName(game.variant)} · {modeName(game.mode)} · {timeControlText(game.timeControl)}
      </small>
    </span>
  </a>
);

function LiveGames({ variant }: { variant: string | undefined }) {
  const [most, setMost] = useState(GAMES_AT_A_TIME);
  const featuredIds = useRef<string[]>([]);
  const reading = useAnswer(
    () => readLiveGames(client, { variant, most, featuredIds: featuredIds.current }),
    [],
  );
  if (reading.value) featuredIds.current = reading.value.featured.map(({ id }) => id);
  useRefresh(reading, REFRESH_MS);

  function showMore() {
    setMost(most + GAMES_AT_A_TIME);
    reading.reload();
  }

  return (
    <Loaded reading={reading}>
      {({ featured, others, hasMore }) =>
        featured.length + others.length === 0 ? (
          <Notice text={t('nobodyPlaying')} link={{ href: '/', label: t('play') }} />
        ) : (
          <>
            <ul class="live-boards">
              {featured.map((game) => (
                <li key={game.id}>
                  <LiveBoard game={game} />
                </li>
              ))}
            </ul>
            {others.length > 0 && (
              <>
                <h2>{t('moreGames')}</h2>
                <ul class="card game-rows">
                  {others.map((game) => (
                    <li key={game.gameId}>
                      <LiveRow game={game} />
                    </li>
                  ))}
                </ul>
              </>
            )}
            {hasMore && (
              <div>
                <button type="button" onClick={showMore}>
                  {t('more')}
                </button>
              </div>
            )}
          </>
        )
      }
    </Loaded>
  );
}

export function WatchPage() {
  const { query, route } = useLocation();
  const variant = query['variant'] ?? '';
  useTitle(t('watchTitle'));
  return (
    <div class="stack">
      <Heading>
        <div>
          <h1>{t('watchTitle')}</h1>
          <p class="muted">{t('watchLead')}</p>
        </div>
        <VariantPicker
          offersAll
          value={variant}
          onPick={(id) => route(id ? `/watch?variant=${id}` : '/watch', true)}
        />
      </Heading>
      <LiveGames key={variant} variant={variant || undefined} />
    </div>
  );
}
