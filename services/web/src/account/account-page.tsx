import './account.css';
import { useState } from 'preact/hooks';
import { sessionRefusal } from '../api/client.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { t } from './account-strings.js';
import { ApiKeys } from './api-keys.js';
import { vacate } from './guest.js';
import { Identity } from './identity.js';
import { type Leaving, PersonalData, SigningOut } from './leaving.js';
import { NicknameGate } from './nickname-gate.js';
import { SignInForm } from './sign-in-form.js';
import { useAccount } from './use-account.js';

export function AccountPage() {
  const reading = useAccount();
  const [left, setLeft] = useState<Leaving>();
  function onLeft(how: Leaving) {
    vacate();
    setLeft(how);
    scrollTo(0, 0);
  }
  const isNobody = reading.value === null;
  return (
    // The word of a leaving stays until a nickname is sent.
    <div class="narrow" onSubmit={() => setLeft(undefined)}>
      <Page title={t('title')}>
        {left && (
          <p class="good" role="status">
            {t(left)}
          </p>
        )}
        {isNobody && !sessionRefusal.value && <p>{t('noAccount')}</p>}
        <NicknameGate>
          <Loaded reading={reading}>
            {(account) =>
              account && (
                <div class="stack" key={account.id}>
                  <Identity account={account} />
                  <SigningOut account={account} onLeft={onLeft} />
                  <ApiKeys />
                  <PersonalData account={account} onLeft={onLeft} />
                </div>
              )
            }
          </Loaded>
        </NicknameGate>
        {isNobody && (
          <div class="card">
            <SignInForm next="/account" />
          </div>
        )}
      </Page>
    </div>
  );
}
