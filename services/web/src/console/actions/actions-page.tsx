import { type AdminAction, adminActionType } from '@crownhead/contracts';
import { usePages } from '../../api/use-pages.js';
import { Page } from '../../ui/page.js';
import { optionsOf } from '../parts/choice.js';
import { type Filter, FilterForm, useFilters } from '../parts/filters.js';
import { GameLink, Person } from '../parts/links.js';
import { PagedTable } from '../parts/table.js';
import { gameIdIn, utcMinute, wordsOf } from '../parts/texts.js';
import { useStaff } from '../staff.js';

const FILTERS: Filter[] = [
  { name: 'action', label: 'Action', options: optionsOf(adminActionType.options) },
  { name: 'actor', label: 'Admin’s id, or operator' },
  { name: 'subject', label: 'Game’s or player’s id' },
];

function subjectOf({ type, subject }: AdminAction) {
  if (type === 'ProjectionRebuilt') return subject;
  if (type === 'SignalDismissed') return <a href={`/admin/fair-play/${subject}`}>A signal</a>;
  return gameIdIn(subject) ? <GameLink id={subject} /> : <Person id={subject} />;
}

function detailOf({ type, detail }: AdminAction) {
  if (!detail || type === 'NoteAdded' || type === 'NoteErased') return null;
  return type === 'SignalDismissed' ? `Games up to ${utcMinute(detail)}` : wordsOf(detail);
}

export function ActionsPage() {
  const { client } = useStaff();
  const chosen = useFilters(FILTERS);
  const actions = usePages((cursor) => client.listAdminActions({ ...chosen, cursor }), [chosen]);
  return (
    <Page title="Admin actions">
      <div class="card">
        <FilterForm filters={FILTERS} onRepeat={actions.reload} />
      </div>
      <div class="card stack">
        <PagedTable
          label="Admin actions"
          pages={actions}
          empty="No action fits these filters."
          columns={{
            Action: ({ type }) => wordsOf(type),
            On: subjectOf,
            Detail: detailOf,
            By: ({ actor }) => <Person id={actor} />,
            'When (UTC)': ({ at }) => utcMinute(at),
          }}
        />
      </div>
    </Page>
  );
}
