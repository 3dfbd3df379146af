import type { Invite } from '@crownhead/contracts';
import { useEffect } from 'preact/hooks';
import { CopyField } from '../account/copy-field.js';
import { client } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { formatDateTime } from '../language/formats.js';
import { variantName } from '../language/words.js';
import { Problem } from '../ui/problem.js';
import { Waiting } from './searching.js';
import { t } from './strings.js';
import { waitFor } from './wait-for.js';

/** `onClosed` is called once the link is no longer open, for whatever reason. */
export function Hosting({ invite, onClosed }: { invite: Invite; onClosed: () => void }) {
  const { code, url } = invite;
  useEffect(() => {
    const stop = new AbortController();
    const read = () => client.getInvite({ code });
    waitFor(client, read, ({ status }) => status !== 'open', stop.signal).then(
      (closed) => closed && onClosed(),
      onClosed,
    );
    return () => stop.abort();
  }, [invite]);
  const cancel = useAction(() => client.cancelInvite({ code }).then(onClosed));
  const text = t('shareText', { game: variantName(invite.variant) });
  // It fails when the player closes the sheet, and the link can still be copied.
  const share = () => void navigator.share({ text, url }).catch(() => undefined);
  return (
    <>
      <CopyField label={t('link')} value={url} />
      <Waiting>{t('waitingForFriend')}</Waiting>
      <p class="muted">{t('linkLasts', { time: formatDateTime(invite.expiresAt) })}</p>
      <div class="row">
        {'share' in navigator && (
          <button type="button" onClick={share}>
            {t('share')}
          </button>
        )}
        <button type="button" disabled={cancel.busy} onClick={() => cancel.run()}>
          {t('cancelInvite')}
        </button>
      </div>
      <Problem error={cancel.error} />
    </>
  );
}
