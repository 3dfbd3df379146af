import type { OutputOf, Player, Tally, VariantInfo } from '@crownhead/contracts';
import { useAnswer } from '../../api/use-answer.js';
import { Loaded } from '../../ui/loaded.js';
import { PlayerLink } from '../parts/links.js';
import { useStaff } from '../staff.js';
import { useAddress } from './address.js';
import { asShares, GAMES } from './columns.js';
import { Entry } from './fields.js';
import { figure, percent, percentOf } from './figures.js';
import type { Filters } from './filters.js';
import { nameOf, variantNameIn } from './names.js';
import { plotOf } from './plot.js';
import { Failure, Report } from './report.js';
import { ResultBar, ResultKey } from './result-bar.js';
import { useSteadyAnswer } from './use-steady-answer.js';

type PlayerRecord = OutputOf<'getPlayerRecord'> | OutputOf<'getHeadToHead'>;

const OUTCOMES = [
  { name: 'Won', of: ({ wins }: Tally) => wins, colour: 'green' },
  { name: 'Drawn', of: ({ draws }: Tally) => draws, colour: 'grey' },
  { name: 'Lost', of: ({ losses }: Tally) => losses, colour: 'red' },
] as const;

const partsOf = (tally: Tally) => OUTCOMES.map((each) => ({ ...each, count: each.of(tally) }));
const scoreOf = ({ wins, draws, games }: Tally) => percent(percentOf(wins + draws / 2, games));

/** A computer has no page, and an erased player's has nothing to show. */
const Named = ({ player }: { player: Player }) =>
  player.nickname === null || player.id.startsWith('computer-') ? (
    <bdi>{nameOf(player)}</bdi>
  ) : (
    <PlayerLink player={player} />
  );

/** Nobody knows an id by heart, so these are a way in. */
function LatestPlayers({ filters }: { filters: Filters }) {
  const { client } = useStaff();
  const { hrefWith } = useAddress();
  const { includeComputer, includeVoided, ...where } = filters;
  const computer = includeComputer || where.mode === 'computer' ? undefined : false;
  const latest = useAnswer(async () => {
    const { items } = await client.searchGames({
      ...where,
      computer,
      status: 'finished',
      limit: 6,
    });
    const seats = items.flatMap(({ players }) => [players.first, players.second]);
    return [...new Map<string, Player>(seats.map((seat) => [seat.id, seat])).values()];
  }, [where, computer]);
  return (
    <Loaded reading={latest}>
      {(players) => (
        <div class="nothing-here">
          <p>Give a player’s id{players.length > 0 && ', or pick one from the latest games'}.</p>
          <div class="latest-players">
            {players.map((player) => (
              <a key={player.id} class="button" href={hrefWith({ playerId: player.id })}>
                <bdi>{nameOf(player)}</bdi>
              </a>
            ))}
          </div>
        </div>
      )}
    </Loaded>
  );
}

function Opponents({ total, opponents }: OutputOf<'getPlayerRecord'>) {
  const { hrefWith } = useAddress();
  return (
    <section class="card report" aria-label="Commonest opponents">
      <header>
        <h3>Commonest opponents</h3>
        <p class="small-print">The ten most played. Pick one for the head-to-head.</p>
      </header>
      <ResultKey parts={partsOf(total)} />
      <table class="bar-table">
        <thead>
          <tr>
            <th scope="col">Opponent</th>
            <th scope="col" class="figure">
              Games
            </th>
            <th scope="col">Results</th>
          </tr>
        </thead>
        <tbody>
          {opponents.map(({ opponent, ...tally }) => (
            <tr key={opponent.id}>
              <th scope="row">
                <a href={hrefWith({ opponentId: opponent.id })}>
                  <bdi>{nameOf(opponent)}</bdi>
                </a>
              </th>
              <td class="figure">{figure(tally.games)}</td>
              <td>
                <ResultBar parts={partsOf(tally)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface OnePlayerProps {
  readonly filters: Filters;
  readonly variants: readonly VariantInfo[];
}

function RecordOf({ playerId, filters, variants }: OnePlayerProps & { playerId: string }) {
  const { client } = useStaff();
  const { query, hrefWith } = useAddress();
  const { opponentId } = query;
  const { includeComputer, ...anyOpponent } = filters;
  const record = useSteadyAnswer<PlayerRecord>(
    () =>
      opponentId
        ? client.getHeadToHead({ playerId, opponentId, ...anyOpponent })
        : client.getPlayerRecord({ playerId, ...filters }),
    [playerId, opponentId, filters],
  );
  if (record.error) return <Failure reading={record} />;
  const { value } = record;
  const opponent = value && 'opponent' in value && value.opponent;
  return (
    <>
      <div class="spread-out">
        <h2>
          {value ? <Named player={value.player} /> : 'Record'}
          {opponent && ' against '}
          {opponent && <Named player={opponent} />}
        </h2>
        {opponent && (
          <a class="button" href={hrefWith({ opponentId: '' })}>
            All opponents
          </a>
        )}
      </div>
      <div class="reports">
        <Report
          title="Record"
          about="The player’s own wins, draws and losses, by variant."
          reading={record}
          empty="No games to count. Check the id, the dates, and whether computer games are ticked."
          headlines={({ total }) => ({
            Games: figure(total.games),
            ...Object.fromEntries(partsOf(total).map(({ name, count }) => [name, figure(count)])),
          })}
          plot={({ byVariant }) =>
            plotOf({
              rows: byVariant,
              by: 'Variant',
              label: ({ variant }) => variantNameIn(variants, variant),
              measure: 'Games',
              drawn: OUTCOMES,
              listed: [GAMES],
              sideways: true,
            })
          }
        />
        <Report
          title="Record by side"
          about="A score counts a draw as half a win."
          reading={record}
          headlines={({ total, bySide }) => ({
            Score: scoreOf(total),
            'Moving first': scoreOf(bySide.first),
            'Moving second': scoreOf(bySide.second),
          })}
          plot={({ bySide }) =>
            plotOf({
              rows: [
                { side: 'First', ...bySide.first },
                { side: 'Second', ...bySide.second },
              ],
              by: 'Side',
              label: ({ side }) => side,
              ...asShares<Tally>(OUTCOMES),
              sideways: true,
              isWhole: true,
            })
          }
        />
      </div>
      {value && 'opponents' in value && value.opponents.length > 0 && <Opponents {...value} />}
    </>
  );
}

export function OnePlayer(props: OnePlayerProps) {
  const { playerId } = useAddress().query;
  return (
    <div class="stack">
      <div class="choices">
        <Entry label="Player’s id" name="playerId" />
        <Entry label="Opponent’s id" name="opponentId" placeholder="Everybody" />
      </div>
      {playerId ? (
        <RecordOf playerId={playerId} {...props} />
      ) : (
        <LatestPlayers filters={props.filters} />
      )}
    </div>
  );
}
