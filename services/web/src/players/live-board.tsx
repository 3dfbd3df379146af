import type { Game, VariantInfo } from '@crownhead/contracts';
import { client } from '../api/client.js';
import { useAnswer } from '../api/use-answer.js';
import { Board } from '../board/board.js';
import { Disc } from '../board/disc.js';
import { modeName, playerName, variantName } from '../language/words.js';
import { t } from './strings.js';

interface SeatProps {
  readonly game: Game;
  readonly variant: VariantInfo;
  readonly side: Game['turn'];
}

const Seat = ({ game, variant, side }: SeatProps) => (
  <span class="live-seat">
    <Disc variant={variant} side={side} />
    <bdi>{playerName(game.players[side])}</bdi>
    {game.score?.[side]}
  </span>
);

export function LiveBoard({ game }: { game: Game }) {
  const { value: variant } = useAnswer(
    () => client.getVariant({ variant: game.variant }),
    [game.variant],
  );
  if (!variant) return null;
  const { columns, rows } = variant.board;
  return (
    <a class="card live-board" href={`/game/${game.id}`}>
      <Seat game={game} variant={variant} side="second" />
      <div class="live-picture" style={{ width: `${(100 * columns) / rows}%` }} aria-hidden="true">
        <Board variant={variant} pieces={game.pieces} lastMove={game.lastMove} viewedFrom="first" />
      </div>
      <Seat game={game} variant={variant} side="first" />
      <small>
        <span>{variantName(game.variant)}</span>
        <span>
          {modeName(game.mode)} · {t('moveNumber', { number: Math.floor(game.ply / 2) + 1 })}
        </span>
      </small>
    </a>
  );
}
