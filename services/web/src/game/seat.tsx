import './seat.css';
import type { Game, VariantInfo } from '@crownhead/contracts';
import type { ComponentChildren } from 'preact';
import { Disc } from '../board/disc.js';
import { formatNumber } from '../language/formats.js';
import { colourName, playerName } from '../language/words.js';
import type { Side } from './sides.js';
import { t } from './strings.js';
import type { Rating } from './use-ratings.js';

interface SeatProps {
  readonly game: Game;
  readonly variant: VariantInfo;
  readonly side: Side;
  readonly place: 'near' | 'far';
  readonly rating?: Rating;
  readonly score?: number;
  /** The clock. */
  readonly children: ComponentChildren;
}

export const changeText = (change: number): string =>
  change === 0 ? '±0' : formatNumber(change, { signDisplay: 'always' }).replace('-', '−');

const RatingText = ({ rating: { points, provisional, change } }: { rating: Rating }) => (
  <span title={t(provisional ? 'provisionalRating' : 'rating')}>
    <span class="visually-hidden">{t('rating')} </span>
    {points}
    {provisional && '?'}
    {change !== undefined && (
      <b class={change > 0 ? 'good' : change < 0 ? 'bad' : undefined}> {changeText(change)}</b>
    )}
  </span>
);

export function Seat({ game, variant, side, place, rating, score, children }: SeatProps) {
  const player = game.players[side];
  const colour = colourName(player.colour);
  const name = <bdi>{playerName(player)}</bdi>;
  const isPlaying = game.status === 'playing';
  const isConnected = player.bot ? undefined : game.presence?.connected[side];
  const target = game.options.pointsToWin;
  return (
    <section
      class={`game-seat ${place}`}
      aria-label={colour}
      data-turn={isPlaying && game.turn === side}
    >
      <Disc variant={variant} side={side} />
      <div class="game-seat-player">
        {player.bot ? <strong>{name}</strong> : <a href={`/players/${player.id}`}>{name}</a>}
        <p>
          {/* Beside a rating and a score there is room only for the disc to show the colour. */}
          {!(rating && score !== undefined) && <span>{colour}</span>}
          {rating && <RatingText rating={rating} />}
          {isConnected !== undefined && (
            <span class="game-presence" data-connected={isConnected}>
              <span class={isConnected || !isPlaying ? 'visually-hidden' : undefined}>
                {t(isConnected ? 'connected' : 'notConnected')}
              </span>
            </span>
          )}
        </p>
      </div>
      {score !== undefined && (
        <p class="game-score">
          <b>{score}</b> <small>{target ? t('ofPoints', { target }) : t('points')}</small>
        </p>
      )}
      {children}
    </section>
  );
}
