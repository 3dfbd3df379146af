import './fair-play.css';
import { signalKind } from '@crownhead/contracts';
import { useAnswer } from '../../api/use-answer.js';
import { usePages } from '../../api/use-pages.js';
import { Loaded } from '../../ui/loaded.js';
import { MoreButton } from '../../ui/more-button.js';
import { Page } from '../../ui/page.js';
import { optionsOf } from '../parts/choice.js';
import { type Filter, FilterForm, useFilters } from '../parts/filters.js';
import { useStaff } from '../staff.js';
import { SignalCard } from './signal-card.js';

const SIGNALS_PER_PAGE = 10;

const FILTERS: Filter[] = [
  { name: 'status', label: 'Status', none: 'Open', options: optionsOf(['dismissed', 'all']) },
  { name: 'kind', label: 'Kind', options: optionsOf(signalKind.options) },
  { name: 'playerId', label: 'Player’s id' },
];

export function FairPlayPage() {
  const { client } = useStaff();
  const chosen = useFilters(FILTERS);
  const signals = usePages(
    (cursor) => client.listSignals({ ...chosen, cursor, limit: SIGNALS_PER_PAGE }),
    [chosen],
  );
  return (
    <Page title="Fair play">
      <p class="muted">
        A signal is a suspicion, and changes nothing by itself. Look at its games, void them or ban
        a player if you must, and then dismiss it.
      </p>
      <div class="card">
        <FilterForm filters={FILTERS} onRepeat={signals.reload} />
      </div>
      <Loaded reading={signals}>
        {({ items }) =>
          items.length === 0 ? (
            <p class="card muted">There is no signal to judge.</p>
          ) : (
            items.map((signal) => (
              <SignalCard key={signal.id} signal={signal} onDismissed={signals.reload} />
            ))
          )
        }
      </Loaded>
      <MoreButton pages={signals} />
    </Page>
  );
}

export function SignalPage({ signalId }: { signalId: string }) {
  const { client } = useStaff();
  const signal = useAnswer(() => client.getSignal({ signalId }), [signalId]);
  return (
    <Page title="Fair-play signal">
      <Loaded reading={signal}>
        {(value) => <SignalCard signal={value} onDismissed={signal.reload} />}
      </Loaded>
    </Page>
  );
}
