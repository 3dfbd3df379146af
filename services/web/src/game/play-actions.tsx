import type { Game } from '@crownhead/contracts';
import { Fragment } from 'preact';
import { useRef } from 'preact/hooks';
import { client } from '../api/client.js';
import type { Action } from '../api/use-action.js';
import type { History } from './history.js';
import { lastPlyOf, type Side } from './sides.js';
import { t } from './strings.js';

export type Command = Action<[send: () => Promise<unknown>]>;

interface PlayActionsProps {
  readonly game: Game;
  readonly history: History;
  readonly own: Side;
  readonly command: Command;
}

function ResignButton({ onResign }: { onResign(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        {t('resign')}
      </button>
      <dialog ref={dialog} aria-labelledby="resign-question">
        <form method="dialog" class="stack">
          <h2 id="resign-question">{t('resignQuestion')}</h2>
          <p>{t('resignWarning')}</p>
          <div class="game-buttons">
            <button>{t('keepPlaying')}</button>
            <button class="primary" onClick={onResign}>
              {t('resign')}
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}

export function PlayActions({ game, history, own, command }: PlayActionsProps) {
  const { id: gameId, ply, drawOffer } = game;
  const ownPly = lastPlyOf(own, game);
  const answer = (offerSeq: number, accept: boolean) => () =>
    command.run(() => client.answerDraw({ gameId, offerSeq, accept }));
  return (
    <div class="game-actions game-buttons">
      {game.mode === 'computer' && (
        <button
          type="button"
          disabled={command.busy || ownPly < 1}
          onClick={() => command.run(() => client.takeBack({ gameId, ply: ownPly }))}
        >
          {t('takeBack')}
        </button>
      )}
      {drawOffer && drawOffer.by !== own ? (
        // Each offer has buttons of its own, so a press that began on one cannot answer another.
        <Fragment key={drawOffer.seq}>
          <button
            type="button"
            class="primary"
            disabled={command.busy}
            onClick={answer(drawOffer.seq, true)}
          >
            {t('acceptDraw')}
          </button>
          <button type="button" disabled={command.busy} onClick={answer(drawOffer.seq, false)}>
            {t('decline')}
          </button>
        </Fragment>
      ) : (
        <button
          type="button"
          disabled={command.busy || drawOffer !== null || history.offeredBy.includes(own)}
          onClick={() => command.run(() => client.offerDraw({ gameId, ply }))}
        >
          {t('offerDraw')}
        </button>
      )}
      <ResignButton key="resign" onResign={() => command.run(() => client.resign({ gameId }))} />
    </div>
  );
}
