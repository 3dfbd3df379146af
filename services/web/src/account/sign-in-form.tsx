import { session } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { Loaded } from '../ui/loaded.js';
import { Problem } from '../ui/problem.js';
import { NicknameField, withNickname } from './nickname-field.js';
import { beginSignIn, useSignInIsOn } from './sign-in.js';
import { t } from './strings.js';

/** Offers a sign-in that comes back to the page `next`, or says that this server has none. */
export function SignInForm({ next, asksNickname }: { next: string; asksNickname?: boolean }) {
  const begin = useAction((nickname: string) => beginSignIn(next, nickname));
  const form = (
    <form class="stack" onSubmit={withNickname(begin.run)}>
      <p>
        {t('signInWhy')} {session.value && t('guestKeeps')}
      </p>
      {asksNickname && !session.value && <NicknameField label={t('newNickname')} optional />}
      <Problem error={begin.error} />
      <button class="primary" disabled={begin.busy}>
        {t('signInWithGoogle')}
      </button>
    </form>
  );
  return (
    <Loaded reading={{ value: useSignInIsOn() }}>
      {(isOn) => (isOn ? form : <p>{t('signInOff')}</p>)}
    </Loaded>
  );
}
