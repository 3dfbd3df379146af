import type { PlayerAccount } from '@crownhead/contracts';
import { useState } from 'preact/hooks';
import { useAnswer } from '../../api/use-answer.js';
import { usePages } from '../../api/use-pages.js';
import { playerName, variantName } from '../../language/words.js';
import { Loaded } from '../../ui/loaded.js';
import { Page, useTitle } from '../../ui/page.js';
import { GameTable } from '../games/game-table.js';
import { Notes } from '../parts/notes.js';
import { Facts, Section } from '../parts/section.js';
import { Table } from '../parts/table.js';
import { counted, utcMinute } from '../parts/texts.js';
import { useStaff } from '../staff.js';
import { BanSection, Roles } from './account-sections.js';
import { BanButton } from './ban-button.js';
import { Standing } from './standing.js';

const GAMES_PER_PAGE = 10;

function Ratings({ playerId }: { playerId: string }) {
  const { client } = useStaff();
  const ratings = useAnswer(() => client.getRatings({ playerId }), [playerId]);
  return (
    <Section title="Ratings">
      <Loaded reading={ratings}>
        {({ items }) => (
          <Table
            label="Ratings"
            rows={items}
            empty="No rated game yet."
            columns={{
              Variant: ({ variant }) => variantName(variant),
              Rating: ({ rating, provisional }) => (
                <>
                  {rating}
                  {provisional && <small>provisional</small>}
                </>
              ),
              Games: ({ games }) => games,
            }}
          />
        )}
      </Loaded>
    </Section>
  );
}

function Games({ playerId }: { playerId: string }) {
  const { client } = useStaff();
  const games = usePages(
    (cursor) => client.searchGames({ playerId, cursor, limit: GAMES_PER_PAGE }),
    [playerId],
  );
  return (
    <Section title="Games" tools={<a href={`/admin/games?playerId=${playerId}`}>Filter them</a>}>
      <GameTable pages={games} empty="No game yet." />
    </Section>
  );
}

function Player({ account, reload }: { account: PlayerAccount; reload: () => void }) {
  const { client } = useStaff();
  const { id: playerId, createdAt, erasedAt } = account;
  const [changes, setChanges] = useState(0);
  const changeable = { account, onDone: () => (setChanges(changes + 1), reload()) };
  const signals = useAnswer(() => client.listSignals({ playerId }), [playerId]).value?.items;
  useTitle(playerName(account));
  return (
    <div class="stack">
      <div class="console-heading">
        <h1>
          <bdi>{playerName(account)}</bdi>
        </h1>
        <div class="row">
          <a class="button" href={`/players/${playerId}`}>
            Profile
          </a>
          <BanButton {...changeable} />
        </div>
      </div>
      <Facts
        facts={{
          Standing: <Standing account={account} />,
          Id: <code>{playerId}</code>,
          'Joined (UTC)': utcMinute(createdAt),
          'Erased (UTC)': erasedAt && utcMinute(erasedAt),
          'Admin actions': <a href={`/admin/actions?subject=${playerId}`}>On this player</a>,
          'Fair play': signals && (
            <a href={`/admin/fair-play?status=all&playerId=${playerId}`}>
              {counted(signals.length, 'open signal')}
            </a>
          ),
        }}
      />
      <BanSection {...changeable} />
      <Games playerId={playerId} />
      <div class="console-columns">
        <Ratings playerId={playerId} />
        {!erasedAt && <Roles {...changeable} />}
      </div>
      {!erasedAt && (
        <Notes subject={playerId} revision={changes} hint="The player can download it." />
      )}
    </div>
  );
}

export function PlayerPage({ playerId }: { playerId: string }) {
  const { client } = useStaff();
  const account = useAnswer(() => client.getPlayerAccount({ playerId }), [playerId]);
  if (account.value) return <Player account={account.value} reload={account.reload} />;
  return (
    <Page title="Player">
      <Loaded reading={account}>{() => null}</Loaded>
    </Page>
  );
}
