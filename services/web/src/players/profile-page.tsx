import './profile.css';
import { hasCode } from '@crownhead/client';
import type { Player } from '@crownhead/contracts';
import { useRoute } from 'preact-iso';
import { client, session } from '../api/client.js';
import { useAnswer } from '../api/use-answer.js';
import { Loaded } from '../ui/loaded.js';
import { Page, useTitle } from '../ui/page.js';
import { Heading, Notice } from './parts.js';
import { PlayerGames } from './player-games.js';
import { Ratings } from './ratings.js';
import { t } from './strings.js';

function Profile({ player: { id: playerId, nickname } }: { player: Player }) {
  const ratings = useAnswer(() => client.getRatings({ playerId }), [playerId]);
  const name = nickname ?? t('erased');
  useTitle(name);
  return (
    <div class="stack">
      <Heading>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {session.value?.player.id === playerId && (
          <a class="button" href="/account">
            {t('account')}
          </a>
        )}
      </Heading>
      {nickname === null && <p class="muted">{t('erasedNote')}</p>}
      <div class="profile-columns">
        <section class="stack">
          <Heading>
            <h2>{t('ratings')}</h2>
          </Heading>
          <Loaded reading={ratings}>
            {({ items }) => <Ratings playerId={playerId} ratings={items} />}
          </Loaded>
        </section>
        <PlayerGames playerId={playerId} />
      </div>
    </div>
  );
}

export function ProfilePage() {
  const playerId = useRoute().params['playerId']!;
  const reading = useAnswer(() => client.getPlayer({ playerId }), [playerId]);
  if (hasCode(reading.error, 'player_not_found', 'invalid_request'))
    return (
      <Page title={t('unknownPlayer')}>
        <Notice text={t('unknownPlayerHint')} link={{ href: '/', label: t('play') }} />
      </Page>
    );
  return <Loaded reading={reading}>{(player) => <Profile player={player} />}</Loaded>;
}
