import { hasCode } from '@crownhead/client';
import { useRoute } from 'preact-iso';
import { useState } from 'preact/hooks';
import { SessionNotice } from '../account/session-notice.js';
import { client } from '../api/client.js';
import { useAnswer } from '../api/use-answer.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Problem } from '../ui/problem.js';
import { t } from './strings.js';
import { Table } from './table.js';
import { useLiveGame } from './use-live-game.js';

/** An id that is too long is refused before it is looked for. */
const isUnknown = (error: unknown) => hasCode(error, 'game_not_found', 'invalid_request');

const UnknownGame = () => (
  <Page title={t('unknownGame')}>
    <p>{t('unknownGameHint')}</p>
    <div class="row">
      <a class="button primary" href="/">
        {t('newGame')}
      </a>
      <a class="button" href="/watch">
        {t('watchGames')}
      </a>
    </div>
  </Page>
);

function OneGame({ gameId, onRetry }: { gameId: string; onRetry(): void }) {
  const { game, history, error } = useLiveGame(gameId);
  const variant = useAnswer(
    async () => game && client.getVariant({ variant: game.variant }),
    [game?.variant],
  );
  if (game && variant.value)
    return <Table read={game} history={history} variant={variant.value} error={error} />;
  if (isUnknown(error)) return <UnknownGame />;
  if (!error && !variant.error) return <Loaded reading={{}}>{() => null}</Loaded>;
  return (
    <Page title={t('notLoaded')}>
      <Problem error={error ?? variant.error} />
      <div>
        <button type="button" onClick={onRetry}>
          {t('retry')}
        </button>
      </div>
    </Page>
  );
}

export function GamePage() {
  const gameId = useRoute().params['gameId'] ?? '';
  const [tries, setTries] = useState(0);
  // The key lets a rematch start with none of the last game's state.
  return (
    <>
      <SessionNotice />
      <OneGame key={`${gameId} ${tries}`} gameId={gameId} onRetry={() => setTries(tries + 1)} />
    </>
  );
}
