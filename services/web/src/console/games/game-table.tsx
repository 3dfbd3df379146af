import type { FoundGame } from '@crownhead/contracts';
import type { Pages } from '../../api/use-pages.js';
import {
  modeName,
  outcomeText,
  reasonText,
  timeControlText,
  variantName,
} from '../../language/words.js';
import { GameLink, PlayerLink } from '../parts/links.js';
import { PagedTable } from '../parts/table.js';
import { utcMinute, wordsOf } from '../parts/texts.js';

const SIDES = ['first', 'second'] as const;

const Players = ({ game: { players, ratings } }: { game: FoundGame }) => (
  <>
    {SIDES.map((side) => (
      <div>
        <PlayerLink player={players[side]} />{' '}
        <span class="muted">
          {players[side].colour}
          {ratings && `, ${ratings[side].before} → ${ratings[side].after}`}
        </span>
      </div>
    ))}
  </>
);

function causeOf({ voidReason, result, abortReason }: FoundGame): string | null {
  const reason = result?.reason ?? abortReason;
  return voidReason ? wordsOf(voidReason) : reason && reasonText(reason);
}

export const GameTable = (props: { pages: Pages<{ items: FoundGame[] }>; empty: string }) => (
  <PagedTable
    {...props}
    label="Games"
    columns={{
      Game: ({ gameId, variant, createdAt }) => (
        <>
          <GameLink id={gameId}>{variantName(variant)}</GameLink>
          <small>{utcMinute(createdAt)} UTC</small>
        </>
      ),
      Players: (game) => <Players game={game} />,
      Result: (game) => (
        <>
          {outcomeText(game)}
          <small>{causeOf(game)}</small>
        </>
      ),
      Mode: ({ mode, timeControl }) => (
        <>
          {modeName(mode)}
          <small>{timeControlText(timeControl)}</small>
        </>
      ),
      Plies: ({ plies }) => plies,
    }}
  />
);
