import { type Game, type Incident, INCIDENTS_KEPT_DAYS, refusedByUs } from '@crownhead/contracts';
import { usePages } from '../../api/use-pages.js';
import { playerName } from '../../language/words.js';
import { Section } from '../parts/section.js';
import { PagedTable } from '../parts/table.js';
import { utcTimeOfDay, wordsOf } from '../parts/texts.js';
import { useStaff } from '../staff.js';

const OUR_DOING: readonly string[] = refusedByUs.options;

function whatOf({ kind, code, ply, count }: Incident) {
  if (!code) return wordsOf(kind);
  return (
    <>
      Refused: {wordsOf(kind).toLowerCase()}{' '}
      {OUR_DOING.includes(kind) && <span class="badge bad">our doing</span>}
      <small>
        {code}
        {ply ? `, ply ${ply}` : ''}
        {count > 1 && `, ${count} times`}
      </small>
    </>
  );
}

export function Incidents({ game: { id: gameId, status, players } }: { game: Game }) {
  const { client } = useStaff();
  const pages = usePages((cursor) => client.listGameIncidents({ gameId, cursor }), [status]);
  return (
    <Section
      title="Connects and refused moves"
      tools={
        status === 'playing' && (
          <button type="button" onClick={pages.reload}>
            Refresh
          </button>
        )
      }
    >
      <PagedTable
        label="Incidents"
        pages={pages}
        empty={`None is on record. They are kept for ${INCIDENTS_KEPT_DAYS} days.`}
        columns={{
          'Time (UTC)': ({ at }) => (
            <time dateTime={at} title={at}>
              {utcTimeOfDay(at)}
            </time>
          ),
          Player: ({ side }) => <bdi>{playerName(players[side])}</bdi>,
          What: whatOf,
        }}
      />
    </Section>
  );
}
