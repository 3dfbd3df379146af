import './account.css';
import { SIGN_IN_PATH } from '@crownhead/contracts';
import { useLocation } from 'preact-iso';
import { useEffect, useState } from 'preact/hooks';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Problem } from '../ui/problem.js';
import { safePath } from './safe-path.js';
import { isBanned, SessionNotice } from './session-notice.js';
import { begunHere, finishSignIn } from './sign-in.js';
import { SignInForm } from './sign-in-form.js';
import { t } from './strings.js';
import { useAccount } from './use-account.js';

interface Return {
  readonly stage?: 'finishing' | 'otherTab' | 'switched';
  readonly error?: unknown;
}

/** Finishes the sign-in, if this is the provider's way back. */
function useReturn(): Return {
  const { query, route } = useLocation();
  const isReturn = ['code', 'state', 'error'].some((name) => name in query);
  const [outcome, setOutcome] = useState<Return>(isReturn ? { stage: 'finishing' } : {});
  useEffect(() => {
    if (!isReturn) return;
    const [callbackUrl, begun] = [location.href, begunHere.read()];
    begunHere.write(undefined);
    const next = safePath(begun?.next);
    // The code leaves the address bar and the history, whatever comes of it.
    route(`${SIGN_IN_PATH}?${new URLSearchParams({ next })}`, true);
    if (!begun) return setOutcome({ stage: 'otherTab' });
    finishSignIn(begun, callbackUrl).then(
      (leftGuest) => (leftGuest ? setOutcome({ stage: 'switched' }) : route(next, true)),
      (error: unknown) => setOutcome({ error }),
    );
  }, []);
  return outcome;
}

function Offer({ next, stage, error }: Return & { next: string }) {
  return (
    <Loaded reading={useAccount()}>
      {(account) =>
        account?.signedIn ? (
          <>
            <p>
              {t('signedInAs')}{' '}
              <strong>
                <bdi>{account.nickname}</bdi>
              </strong>
            </p>
            {stage === 'switched' && <p>{t('switched')}</p>}
            <div class="row">
              <a class="button primary" href={next}>
                {t('continue')}
              </a>
              <a class="button" href="/account">
                {t('toAccount')}
              </a>
            </div>
          </>
        ) : (
          <>
            {stage === 'otherTab' && (
              <p class="problem" role="alert">
                {t('otherTab')}
              </p>
            )}
            <Problem error={error} />
            <SignInForm next={next} asksNickname />
            <a class="button" href={next}>
              {t('back')}
            </a>
          </>
        )
      }
    </Loaded>
  );
}

export function SignInPage() {
  const outcome = useReturn();
  const next = safePath(useLocation().query['next']);
  return (
    <div class="narrow">
      <Page title={t('signIn')}>
        {isBanned() && <SessionNotice />}
        <div class="card stack">
          {outcome.stage === 'finishing' ? (
            <p aria-busy="true">{t('signingIn')}</p>
          ) : (
            <Offer next={next} {...outcome} />
          )}
        </div>
      </Page>
    </div>
  );
}
