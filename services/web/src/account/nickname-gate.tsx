import type { ComponentChildren } from 'preact';
import { session } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { ensureSession } from './guest.js';
import { NicknameField, NicknameProblem, withNickname } from './nickname-field.js';
import { isBanned, SessionNotice } from './session-notice.js';
import { t } from './strings.js';

function NicknameForm() {
  const enter = useAction(ensureSession);
  return (
    <form class="card stack" onSubmit={withNickname(enter.run)}>
      <div class="field-and-button">
        <NicknameField />
        <button class="primary" disabled={enter.busy}>
          {t('continue')}
        </button>
      </div>
      <NicknameProblem error={enter.error} />
    </form>
  );
}

/** Shows its children once there is a session, and until then asks for a nickname. */
export const NicknameGate = ({ children }: { children: ComponentChildren }) =>
  session.value ? (
    <>{children}</>
  ) : (
    <div class="stack">
      <SessionNotice />
      {!isBanned() && <NicknameForm />}
    </div>
  );
