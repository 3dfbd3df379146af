import { abortReason, gameMode, resultReason, signalKind } from '@crownhead/contracts';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { usePages } from '../../api/use-pages.js';
import { modeName, reasonText } from '../../language/words.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { type Options, optionsOf } from '../parts/choice.js';
import { type Filter, FilterForm, useFilters } from '../parts/filters.js';
import { gameIdIn } from '../parts/texts.js';
import { useVariantOptions } from '../parts/variant-options.js';
import { useStaff } from '../staff.js';
import { GameTable } from './game-table.js';

const STATUSES = optionsOf(['playing', 'finished', 'aborted', 'voided']);
const REASONS = optionsOf([...resultReason.options, ...abortReason.options], reasonText);
const RESULTS: Options = Object.entries({
  first: 'First side won',
  second: 'Second side won',
  draw: 'Draw',
  win: 'The player won',
  loss: 'The player lost',
});
const COMPUTER: Options = Object.entries({ true: 'With a computer', false: 'People only' });
const FLAGS: Options = [['any', 'Any signal'], ...optionsOf(signalKind.options)];

const filtersFor = (variants: Options, isAdmin: boolean): Filter[] => [
  { name: 'playerId', label: 'Player’s id' },
  { name: 'variant', label: 'Variant', options: variants },
  { name: 'mode', label: 'Mode', options: optionsOf(gameMode.options, modeName) },
  { name: 'status', label: 'Status', options: STATUSES },
  { name: 'from', label: 'From (UTC)', type: 'date' },
  { name: 'to', label: 'To (UTC)', type: 'date' },
  { name: 'opponentId', label: 'Opponent’s id', isRare: true },
  { name: 'result', label: 'Result', options: RESULTS, isRare: true },
  { name: 'reason', label: 'Ending', options: REASONS, isRare: true },
  { name: 'computer', label: 'Seats', options: COMPUTER, isRare: true },
  ...(isAdmin
    ? [{ name: 'flag', label: 'Evidence in', options: FLAGS, none: 'All games', isRare: true }]
    : []),
];

function OpenById() {
  const { route } = useLocation();
  const [text, setText] = useState('');
  const [error, setError] = useState<Error>();
  function open(event: Event) {
    event.preventDefault();
    const gameId = gameIdIn(text);
    if (gameId) route(`/admin/games/${gameId}`);
    else setError(new Error('This holds no game’s id, which is like g0-4fT9xQ2mB7kLp0Zs.'));
  }
  return (
    <form class="row" onSubmit={open}>
      <label class="field">
        <span>A game’s id or link</span>
        <input value={text} onInput={({ currentTarget }) => setText(currentTarget.value)} />
      </label>
      <button>Open</button>
      <Problem error={error} />
    </form>
  );
}

export function GamesPage() {
  const { client, isAdmin } = useStaff();
  const filters = filtersFor(useVariantOptions(), isAdmin);
  const { computer, ...chosen } = useFilters(filters);
  const request = { ...chosen, computer: computer ? computer === 'true' : undefined };
  const games = usePages((cursor) => client.searchGames({ ...request, cursor }), [request]);
  return (
    <Page title="Games">
      {isAdmin && <OpenById />}
      <div class="card">
        <FilterForm filters={filters} onRepeat={games.reload} />
      </div>
      <div class="card stack">
        <GameTable pages={games} empty="No game fits these filters." />
      </div>
    </Page>
  );
}
