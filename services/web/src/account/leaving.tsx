import type { Account } from '@crownhead/contracts';
import { client } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { Problem } from '../ui/problem.js';
import { saveFile } from '../ui/save-file.js';
import { t } from './account-strings.js';
import { ConfirmButton } from './confirm-button.js';
import { SignInForm } from './sign-in-form.js';

export type Leaving = 'signedOut' | 'erased';

interface Props {
  readonly account: Account;
  readonly onLeft: (how: Leaving) => void;
}

export function SigningOut({ account, onLeft }: Props) {
  async function signOut(everywhere = false) {
    await client.signOut({ everywhere });
    onLeft('signedOut');
  }
  const action = useAction(signOut);
  return (
    <section class="card stack">
      <h2>{t('session')}</h2>
      {account.signedIn ? (
        <div class="row">
          <button type="button" disabled={action.busy} onClick={() => action.run()}>
            {t('signOut')}
          </button>
          <button type="button" disabled={action.busy} onClick={() => action.run(true)}>
            {t('signOutEverywhere')}
          </button>
        </div>
      ) : (
        <>
          <p>{t('guestOnlyHere')}</p>
          <SignInForm next="/account" />
          <ConfirmButton label={t('signOut')} warning={t('guestSignOut')} onConfirm={signOut} />
        </>
      )}
      <Problem error={action.error} />
    </section>
  );
}

export function PersonalData({ account, onLeft }: Props) {
  const download = useAction(async () => {
    const json = JSON.stringify(await client.getAccountData(), null, 2);
    saveFile('crownhead-account.json', new Blob([json], { type: 'application/json' }));
  });
  async function erase() {
    await client.eraseAccount({ playerId: account.id });
    onLeft('erased');
  }
  return (
    <section class="card stack">
      <h2>{t('data')}</h2>
      <p>{t('dataWhy')}</p>
      <div class="row">
        <button type="button" disabled={download.busy} onClick={() => download.run()}>
          {t('download')}
        </button>
        <ConfirmButton label={t('erase')} warning={t('eraseWarning')} onConfirm={erase} />
      </div>
      <Problem error={download.error} />
    </section>
  );
}
