import type { GameSummary } from '@crownhead/contracts';
import { useState } from 'preact/hooks';
import { client, session } from '../api/client.js';
import { usePages } from '../api/use-pages.js';
import { formatDate } from '../language/formats.js';
import { colourName, modeName, playerName, reasonText, variantName } from '../language/words.js';
import { Loaded } from '../ui/loaded.js';
import { MoreButton } from '../ui/more-button.js';
import { fromSideOf } from './own-side.js';
import { Heading, Notice } from './parts.js';
import { t } from './strings.js';
import { VariantPicker } from './variant-picker.js';

const GAMES_AT_A_TIME = 10;

function GameRow({ playerId, game }: { playerId: string; game: GameSummary }) {
  const { own, opponent, outcome } = fromSideOf(playerId, game);
  const reason = game.status === 'voided' ? null : (game.result?.reason ?? game.abortReason);
  return (
    <a href={`/game/${game.gameId}`}>
      <span class={`game-outcome outcome-${outcome}`}>{t(`result_${outcome}`)}</span>
      <span class="game-row-text">
        <span>
          {t('versus')} <bdi>{playerName(opponent)}</bdi>
        </span>
        <small>
          {variantName(game.variant)} · {modeName(game.mode)} · {colourName(own.colour)}
        </small>
        <small>
          <time dateTime={game.createdAt}>{formatDate(game.createdAt)}</time>
          {reason && ` · ${reasonText(reason)}`}
        </small>
      </span>
    </a>
  );
}

export function PlayerGames({ playerId }: { playerId: string }) {
  const [variant, setVariant] = useState('');
  const isOwn = session.value?.player.id === playerId;
  const pages = usePages(
    (cursor) =>
      client.listPlayerGames({
        playerId,
        variant: variant || undefined,
        cursor,
        limit: GAMES_AT_A_TIME,
      }),
    [playerId, variant, isOwn],
  );
  return (
    <section class="stack">
      <Heading>
        <h2>{t('games')}</h2>
        <VariantPicker offersAll value={variant} onPick={setVariant} />
      </Heading>
      <Loaded reading={pages}>
        {({ items }) =>
          items.length === 0 ? (
            <Notice
              text={t('noGames')}
              link={isOwn ? { href: '/', label: t('play') } : undefined}
            />
          ) : (
            <>
              <ul class="card game-rows">
                {items.map((game) => (
                  <li key={game.gameId}>
                    <GameRow playerId={playerId} game={game} />
                  </li>
                ))}
              </ul>
              <MoreButton pages={pages} />
              {isOwn && <p class="muted">{t('ownGamesNote')}</p>}
            </>
          )
        }
      </Loaded>
    </section>
  );
}
