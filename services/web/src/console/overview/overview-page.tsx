import './overview.css';
import type { ComponentChildren } from 'preact';
import { type Reading, useAnswer } from '../../api/use-answer.js';
import { modeName, timeControlText, variantName } from '../../language/words.js';
import { Loaded } from '../../ui/loaded.js';
import { Page } from '../../ui/page.js';
import { Section } from '../parts/section.js';
import { Table } from '../parts/table.js';
import { counted } from '../parts/texts.js';
import { usePolling } from '../parts/use-polling.js';
import { useStaff } from '../staff.js';

const FRESH_MS = 5_000;

/** Each count has its own request, so a service that is down blanks only its own. */
function useFresh<Value>(ask: () => Promise<Value>): Reading<Value> {
  const reading = useAnswer(ask, []);
  usePolling(reading, FRESH_MS);
  return reading;
}

interface TileProps<Value> {
  readonly title: string;
  readonly reading: Reading<Value>;
  readonly show: (value: Value) => [figure: number, remark: ComponentChildren];
}

const Tile = <Value,>({ title, reading, show }: TileProps<Value>) => (
  <section class="card overview-tile" aria-label={title}>
    <h2>{title}</h2>
    <Loaded reading={reading}>
      {(value) => {
        const [figure, remark] = show(value);
        return (
          <>
            <strong>{figure.toLocaleString('en')}</strong>
            <p class="muted">{remark}</p>
          </>
        );
      }}
    </Loaded>
  </section>
);

/** Games in play, as bars that lead to those games. */
function Shares({ shares }: { shares: { name: string; filter: string; games: number }[] }) {
  const most = Math.max(0, ...shares.map(({ games }) => games));
  if (most === 0) return <p class="muted">No game is in play.</p>;
  return (
    <ul class="overview-shares">
      {shares
        .filter(({ games }) => games > 0)
        .toSorted((one, other) => other.games - one.games)
        .map(({ name, filter, games }) => (
          <li key={filter}>
            <a href={`/admin/games?status=playing&${filter}`}>{name}</a>
            <span class="overview-bar" style={{ width: `${(100 * games) / most}%` }} />
            <span class="figure">{games.toLocaleString('en')}</span>
          </li>
        ))}
    </ul>
  );
}

export function OverviewPage() {
  const { client } = useStaff();
  const inPlay = useFresh(() => client.getOverview());
  const online = useFresh(() => client.getOnline());
  const waiting = useFresh(() => client.getQueues());
  return (
    <Page title="Overview">
      <div class="overview-tiles">
        <Tile
          title="Games in play"
          reading={inPlay}
          show={({ games, players, withComputer }) => [
            games,
            `${counted(players, 'player')} seated, ${counted(withComputer, 'game')} with a computer`,
          ]}
        />
        <Tile
          title="Players online"
          reading={online}
          show={({ players, sockets, gateways }) => [
            players,
            `${counted(sockets, 'socket')} on ${counted(gateways, 'gateway')}`,
          ]}
        />
        <Tile
          title="Waiting for an opponent"
          reading={waiting}
          show={({ waiting }) => [waiting, 'For a quick match or a ranked game']}
        />
      </div>
      <div class="console-columns">
        <Section title="In play, by variant">
          <Loaded reading={inPlay}>
            {({ byVariant }) => (
              <Shares
                shares={byVariant.map(({ variant, games }) => ({
                  name: variantName(variant),
                  filter: `variant=${variant}`,
                  games,
                }))}
              />
            )}
          </Loaded>
        </Section>
        <Section title="In play, by mode">
          <Loaded reading={inPlay}>
            {({ byMode }) => (
              <Shares
                shares={byMode.map(({ mode, games }) => ({
                  name: modeName(mode),
                  filter: `mode=${mode}`,
                  games,
                }))}
              />
            )}
          </Loaded>
        </Section>
      </div>
      <Section title="Queues">
        <Loaded reading={waiting}>
          {({ queues }) => (
            <Table
              label="Queues"
              rows={queues}
              empty="Nobody is waiting."
              columns={{
                Variant: ({ variant }) => variantName(variant),
                Waiting: ({ waiting }) => waiting,
                'Longest wait': ({ longestWaitMs }) => `${Math.floor(longestWaitMs / 1_000)} s`,
                Mode: ({ rated }) => modeName(rated ? 'ranked' : 'quick'),
                Clock: ({ timeControl }) => timeControlText(timeControl),
              }}
            />
          )}
        </Loaded>
      </Section>
      <p class="muted">This page is renewed every {FRESH_MS / 1_000} seconds.</p>
    </Page>
  );
}
