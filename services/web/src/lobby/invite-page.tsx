import './lobby.css';
import { CrownheadError, hasCode } from '@crownhead/client';
import type { Invite } from '@crownhead/contracts';
import type { ComponentChildren } from 'preact';
import { useLocation, useRoute } from 'preact-iso';
import { useEffect } from 'preact/hooks';
import { isBanned, SessionNotice } from '../account/session-notice.js';
import { client, session } from '../api/client.js';
import { useAnswer } from '../api/use-answer.js';
import { playerName } from '../language/words.js';
import { Loaded } from '../ui/loaded.js';
import { useTitle } from '../ui/page.js';
import { Failure } from './failure.js';
import { Hosting } from './hosting.js';
import { InviteTerms } from './invite-terms.js';
import { StartForm } from './start-form.js';
import { t } from './strings.js';

async function readInvite(code: string) {
  const invite = await client.getInvite({ code });
  const [variant, game] = await Promise.all([
    client.getVariant({ variant: invite.variant }),
    invite.gameId ? client.getGame({ gameId: invite.gameId }) : undefined,
  ]);
  return { invite, variant, playerIds: Object.values(game?.players ?? {}).map(({ id }) => id) };
}

const Card = ({ title, children }: { title: ComponentChildren; children: ComponentChildren }) => (
  <>
    <h1>{title}</h1>
    <div class="card stack">{children}</div>
  </>
);

type Closing = Exclude<Invite['status'], 'open'> | 'unknown';

const Closed = ({ how, gameId }: { how: Closing; gameId?: string }) => (
  <Card title={t(`invite_${how}`)}>
    <p>{t(how === 'unknown' ? 'checkLink' : 'needNewLink')}</p>
    <div class="row">
      <a class="button primary" href="/">
        {t('newGame')}
      </a>
      {gameId && (
        <a class="button" href={`/game/${gameId}`}>
          {t('watch')}
        </a>
      )}
    </div>
  </Card>
);

function ToGame({ gameId }: { gameId?: string }) {
  const { route } = useLocation();
  // In place of this page, from which Back would only come here again.
  useEffect(() => route(`/game/${gameId}`, true), [gameId]);
  return null;
}

type InvitationProps = Awaited<ReturnType<typeof readInvite>> & { reload: () => void };

function Invitation({ invite, variant, playerIds, reload }: InvitationProps) {
  const { route } = useLocation();
  const ownId = session.value?.player.id;
  if (ownId && playerIds.includes(ownId)) return <ToGame gameId={invite.gameId} />;
  if (invite.status !== 'open') return <Closed how={invite.status} gameId={invite.gameId} />;

  const isHost = invite.host.id === ownId;
  const terms = <InviteTerms {...{ invite, variant, isHost }} />;
  if (isHost)
    return (
      <Card title={t('inviteFriend')}>
        {terms}
        <Hosting invite={invite} onClosed={reload} />
      </Card>
    );

  async function accept() {
    try {
      const { gameId } = await client.acceptInvite({ code: invite.code });
      route(`/game/${gameId}`, true);
    } catch (error) {
      if (error instanceof CrownheadError && error.code.startsWith('invite_')) reload();
      throw error;
    }
  }
  const title = (
    <>
      <bdi>{playerName(invite.host)}</bdi> {t('invitesYou')}
    </>
  );
  return (
    <Card title={title}>
      {terms}
      {!isBanned() && <StartForm label={t('takeSeat')} onStart={accept} />}
    </Card>
  );
}

export function InvitePage() {
  useTitle(t('invitation'));
  const { code = '' } = useRoute().params;
  const reading = useAnswer(() => readInvite(code), [code]);
  const { error } = reading;
  const isUnknown = hasCode(error, 'invite_not_found', 'invalid_request');
  return (
    <div class="stack narrow">
      <SessionNotice />
      {isUnknown && <Closed how="unknown" />}
      {!isUnknown && Boolean(error) && <Failure error={error} />}
      {!error && (
        <Loaded reading={reading}>
          {(read) => <Invitation {...read} reload={reading.reload} />}
        </Loaded>
      )}
    </div>
  );
}
