import type { Side } from './sides.js';
import { t } from './strings.js';
import type { RematchOffer } from './use-rematch.js';

interface RematchActionsProps {
  readonly offer: RematchOffer;
  readonly own: Side;
}

export function rematchNoteOf({ rematch, wasDeclined }: RematchOffer, own: Side | undefined) {
  if (rematch.status === 'offered')
    return t(rematch.offeredBy === own ? 'rematchOffered' : 'opponentOffersRematch');
  return wasDeclined ? t('rematchDeclined') : undefined;
}

function Buttons({ offer: { rematch, busy, offer, cancel }, own }: RematchActionsProps) {
  const button = (label: string, onClick: () => void, style?: string) => (
    <button type="button" class={style} disabled={busy} onClick={onClick}>
      {label}
    </button>
  );
  if (rematch.status === 'offered' && rematch.offeredBy !== own)
    return (
      <>
        {button(t('acceptRematch'), offer, 'primary')}
        {button(t('decline'), cancel)}
      </>
    );
  return (
    <>
      {rematch.status === 'none' && button(t('rematch'), offer, 'primary')}
      {rematch.status === 'offered' && button(t('withdraw'), cancel)}
      {rematch.status === 'accepted' && (
        <a class="button primary" href={`/game/${rematch.gameId}`}>
          {t('toRematch')}
        </a>
      )}
      <a class="button" href="/">
        {t('newGame')}
      </a>
    </>
  );
}

export const RematchActions = (props: RematchActionsProps) => (
  <div class="game-actions game-buttons">
    <Buttons {...props} />
  </div>
);
