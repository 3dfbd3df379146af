import './account.css';
import { useLocation } from 'preact-iso';
import { sessionRefusal } from '../api/client.js';
import { ConfirmButton } from './confirm-button.js';
import { vacate } from './guest.js';
import { storedSession } from './stored-sessions.js';
import { t } from './strings.js';

/** While it is true, offer no new guest, who would take the place of the banned one unasked. */
export const isBanned = (): boolean => sessionRefusal.value?.code === 'banned';

const Banned = () => (
  <>
    <h2>{t('bannedTitle')}</h2>
    <p>
      {t('banned')} <code class="player-id">{storedSession.read()?.player.id}</code>
    </p>
    <div class="row">
      <button type="button" onClick={() => location.reload()}>
        {t('checkAgain')}
      </button>
      <ConfirmButton label={t('forget')} warning={t('forgetWarning')} onConfirm={vacate} />
    </div>
  </>
);

const Ended = () => (
  <>
    <h2>{t('endedTitle')}</h2>
    <p>{t('ended')}</p>
    <div class="row">
      <a class="button" href={`/sign-in?${new URLSearchParams({ next: useLocation().url })}`}>
        {t('signIn')}
      </a>
      <button type="button" onClick={vacate}>
        {t('dismiss')}
      </button>
    </div>
  </>
);

/** Says why the stored session is of no use, and what can be done. Otherwise it is nothing. */
export const SessionNotice = () =>
  sessionRefusal.value ? (
    <div class="card stack session-notice" role="alert">
      {isBanned() ? <Banned /> : <Ended />}
    </div>
  ) : null;
