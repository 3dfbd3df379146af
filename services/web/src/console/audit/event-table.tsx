import type { Game, TimelineEntry } from '@crownhead/contracts';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { moveText } from '../../board/notation.js';
import { playerName } from '../../language/words.js';
import { Person } from '../parts/links.js';
import { secondsText, utcTimeOfDay } from '../parts/texts.js';
import type { Timeline } from './use-timeline.js';

interface EventTableProps {
  readonly timeline: Timeline;
  /** The event that the board shows. */
  readonly seq: number;
  readonly goTo: (seq: number) => void;
}

function actorOf({ by, actor }: TimelineEntry, { players }: Game) {
  if (by === 'system') return 'the server';
  return by === 'admin' ? <Person id={actor} /> : <bdi>{playerName(players[by])}</bdi>;
}

const creditsOf = ({ lagMs, outageMs }: TimelineEntry) =>
  Object.entries({ lag: lagMs, outage: outageMs }).map(
    ([cause, ms]) => !!ms && <small>{`+ ${secondsText(ms)} ${cause} credit`}</small>,
  );

export function EventTable({ timeline, seq, goTo }: EventTableProps) {
  const { game, variant, items: entries } = timeline;
  const describe = ({ description, move }: TimelineEntry) =>
    move ? description.replace(move, moveText(variant, move)) : description;
  const list = useRef<HTMLDivElement>(null);
  // `scrollIntoView` would move the page too, and the board out of sight.
  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>('tr[aria-current]');
    if (!box || !row) return;
    const headHeight = box.querySelector('thead')?.offsetHeight ?? 0;
    const least = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), row.offsetTop - headHeight);
  }, [seq]);

  function onKeyDown(event: KeyboardEvent) {
    const next = { ArrowUp: seq - 1, ArrowDown: seq + 1, Home: 1, End: entries.length }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    goTo(next);
  }

  return (
    <div class="audit-events">
      <div ref={list} role="group" aria-label="Events" tabIndex={0} onKeyDown={onKeyDown}>
        <table>
          <thead>
            <tr>
              <th scope="col">Seq</th>
              <th scope="col">Event</th>
              <th scope="col" class="figure">
                Charged
              </th>
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <tr
                key={entry.seq}
                aria-current={entry.seq === seq ? 'step' : undefined}
                onClick={() => goTo(entry.seq)}
              >
                <td class="muted">{entry.seq}</td>
                <td>
                  {describe(entry)}
                  <small>
                    <time dateTime={entry.at} title={entry.at}>
                      {utcTimeOfDay(entry.at)}
                    </time>
                    , by {actorOf(entry, game)}
                  </small>
                </td>
                <td class="figure">
                  {entry.spentMs !== null && secondsText(entry.spentMs)}
                  {creditsOf(entry)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
