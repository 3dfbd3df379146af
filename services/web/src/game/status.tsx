import type { Game } from '@crownhead/contracts';
import type { ComponentChildren } from 'preact';
import { language } from '../language/language.js';
import { colourName, outcomeText, reasonText, variantName } from '../language/words.js';
import { useTitle } from '../ui/page.js';
import { deadlineAt, timeText } from './clock-reading.js';
import type { TimedGame } from './foresee.js';
import type { History } from './history.js';
import { changeText } from './seat.js';
import type { Side } from './sides.js';
import { t } from './strings.js';
import type { Rating } from './use-ratings.js';
import { useTicking } from './use-ticking.js';

const HOUR_MS = 3_600_000;
/** A turn that is allowed longer than this is a take-back's, with a week to spare. */
const LONGEST_FIRST_MOVE_MS = 25 * HOUR_MS;

function headlineOf(game: Game, own: Side | undefined): string {
  const { status, turn, players, result } = game;
  if (status === 'playing') {
    if (turn === own) return t('yourMove');
    if (players[turn].bot) return t('computerThinks');
    return t('toMove', { colour: colourName(players[turn].colour) });
  }
  if (status !== 'finished' || !own || !result?.winner) return outcomeText(game);
  return t(result.winner === own ? 'youWon' : 'youLost');
}

function endingOf(
  { status, result, abortReason }: Game,
  rating?: Rating,
  rematchNote?: string,
): string {
  const reason = result?.reason ?? abortReason;
  const plies = result?.repeatedPlies?.map(String);
  const { points = 0, change } = rating ?? {};
  return [
    status === 'voided' ? t('voided') : reason && reasonText(reason),
    plies && t('repeatedAt', { plies: new Intl.ListFormat(language.value).format(plies) }),
    change !== undefined && t('newRating', { rating: points + change, change: changeText(change) }),
    rematchNote,
  ]
    .filter(Boolean)
    .join(' · ');
}

function drawNoteOf({ drawOffer, players }: Game, history: History, own: Side | undefined) {
  if (drawOffer?.by && !own)
    return t('colourOffersDraw', { colour: colourName(players[drawOffer.by].colour) });
  if (drawOffer) return t(drawOffer.by === own ? 'drawOffered' : 'opponentOffersDraw');
  return history.declinedBy && t('drawDeclined');
}

function FirstMoveTime({ dueAt }: { dueAt: number }) {
  const text = useTicking((now) => {
    const ms = Math.max(0, dueAt - now);
    if (ms > LONGEST_FIRST_MOVE_MS) return '';
    const time = ms < HOUR_MS ? timeText(ms) : t('hours', { hours: Math.round(ms / HOUR_MS) });
    return t('firstMoveTime', { time });
  }, true);
  return <p role="timer">{text}</p>;
}

interface StatusProps {
  readonly game: TimedGame;
  readonly history: History;
  readonly own: Side | undefined;
  readonly rating: Rating | undefined;
  readonly rematchNote: string | undefined;
  /** Something more pressing than the game's own details. */
  readonly notice: ComponentChildren;
}

/** Whose turn it is or how the game ended, here and in the tab's title. */
export function Status({ game, history, own, rating, rematchNote, notice }: StatusProps) {
  const headline = headlineOf(game, own);
  useTitle(`${headline} · ${variantName(game.variant)}`);
  const isPlaying = game.status === 'playing';
  const detail =
    notice || (isPlaying ? drawNoteOf(game, history, own) : endingOf(game, rating, rematchNote));
  const awaitsFirstMove =
    isPlaying && game.ply < 2 && game.ply === history.moves.length && !game.players[game.turn].bot;
  const dueAt = deadlineAt(game, history.deadline, Date.now() - performance.now());
  return (
    <div class="game-status" data-urgent={isPlaying && game.turn === own}>
      <div role="status">
        <h2>{headline}</h2>
        {detail && <div class="game-detail">{detail}</div>}
      </div>
      {!detail && awaitsFirstMove && dueAt !== undefined && <FirstMoveTime dueAt={dueAt} />}
    </div>
  );
}
