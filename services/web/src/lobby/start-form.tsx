import type { ComponentChildren } from 'preact';
import { ensureSession } from '../account/guest.js';
import { NicknameField, NicknameProblem, withNickname } from '../account/nickname-field.js';
import { session } from '../api/client.js';
import { useAction } from '../api/use-action.js';

interface StartFormProps {
  /** Of the button. */
  readonly label: string;
  /** Called once there is a session. */
  readonly onStart: () => Promise<unknown> | void;
  readonly children?: ComponentChildren;
}

/** Asks a newcomer for a nickname on the way, in one field where Enter starts. */
export function StartForm({ label, onStart, children }: StartFormProps) {
  const start = useAction(async (nickname: string) => {
    await ensureSession(nickname);
    await onStart();
  });
  return (
    <form class="stack" onSubmit={withNickname(start.run)}>
      {children}
      {!session.value && <NicknameField />}
      <NicknameProblem error={start.error} />
      <button class="primary start" disabled={start.busy}>
        {label}
      </button>
    </form>
  );
}
