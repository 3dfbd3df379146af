import type { Account } from '@crownhead/contracts';
import { useState } from 'preact/hooks';
import { client } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { formatDate } from '../language/formats.js';
import { t } from './account-strings.js';
import { NicknameField, NicknameProblem, withNickname } from './nickname-field.js';

export function Identity({ account }: { account: Account }) {
  const [isSaved, setSaved] = useState(false);
  const rename = useAction(async (nickname: string) => {
    await client.changeNickname({ nickname });
    setSaved(true);
  });
  return (
    <section class="card stack">
      <p class="muted">
        <span class="badge">{t(account.signedIn ? 'member' : 'guest')}</span>{' '}
        {t('since', { date: formatDate(account.createdAt) })}
      </p>
      <form
        class="field-and-button"
        onSubmit={withNickname(rename.run)}
        onInput={() => setSaved(false)}
      >
        <NicknameField initial={account.nickname} />
        <button disabled={rename.busy}>{t('save')}</button>
      </form>
      <NicknameProblem error={rename.error} />
      {isSaved && (
        <p class="good" role="status">
          {t('saved')}
        </p>
      )}
      <p class="field">
        <span>{t('id')}</span>
        <code class="player-id">{account.id}</code>
      </p>
      <div class="row">
        <a class="button" href={`/players/${account.id}`}>
          {t('profile')}
        </a>
        {account.roles.length > 0 && (
          <a class="button" href="/admin">
            {t('console')}
          </a>
        )}
      </div>
    </section>
  );
}
