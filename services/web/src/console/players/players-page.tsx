import type { Account, PlayerAccount } from '@crownhead/contracts';
import { type Pages, usePages } from '../../api/use-pages.js';
import { Page } from '../../ui/page.js';
import { type Filter, FilterForm, useFilters } from '../parts/filters.js';
import { PlayerLink } from '../parts/links.js';
import { Section } from '../parts/section.js';
import { PagedTable } from '../parts/table.js';
import { utcMinute } from '../parts/texts.js';
import { useStaff } from '../staff.js';
import { Standing } from './standing.js';

const FILTERS: Filter[] = [{ name: 'query', label: 'Nickname or id', type: 'search' }];

interface AccountsProps {
  readonly title: string;
  readonly pages: Pages<{ items: (Account | PlayerAccount)[] }>;
  readonly empty: string;
}

const Accounts = ({ title, ...table }: AccountsProps) => (
  <Section title={title}>
    <PagedTable
      {...table}
      label={title}
      columns={{
        Player: (account) => <PlayerLink player={account} />,
        Standing: (account) => <Standing account={account} />,
        Id: ({ id }) => <code>{id}</code>,
        'Joined (UTC)': ({ createdAt }) => utcMinute(createdAt),
      }}
    />
  </Section>
);

function BannedAndStaff() {
  const { client } = useStaff();
  const banned = usePages((cursor) => client.listBannedPlayers({ cursor }), []);
  const staff = usePages((cursor) => client.listStaff({ cursor }), []);
  return (
    <>
      <Accounts title="Admins and analysts" pages={staff} empty="Nobody has a role yet." />
      <Accounts title="Banned" pages={banned} empty="Nobody is banned." />
    </>
  );
}

export function PlayersPage() {
  const { client } = useStaff();
  const { query } = useFilters(FILTERS);
  const found = usePages(
    async (cursor) =>
      query ? client.searchPlayers({ query, cursor }) : { items: [], nextCursor: null },
    [query],
  );
  return (
    <Page title="Players">
      <div class="card">
        <FilterForm filters={FILTERS} onRepeat={found.reload} />
      </div>
      {query ? (
        <Accounts
          title="Found"
          pages={found}
          empty="Nobody has this id, or a nickname with a word that starts so."
        />
      ) : (
        <BannedAndStaff />
      )}
    </Page>
  );
}
