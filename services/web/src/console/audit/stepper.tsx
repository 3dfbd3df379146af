import type { Game, TimelineEntry } from '@crownhead/contracts';
import { useLocation } from 'preact-iso';
import { useEffect, useState } from 'preact/hooks';
import { Board } from '../../board/board.js';
import { CoordinatesSetting } from '../../board/coordinates-setting.js';
import { Disc } from '../../board/disc.js';
import { playerName } from '../../language/words.js';
import { clockText, counted } from '../parts/texts.js';
import { EventTable } from './event-table.js';
import type { Timeline } from './use-timeline.js';

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Left and right step from anywhere on the page, unless a control has its own use for them. */
function useArrowKeys(step: (by: number) => void): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const by = STEPS[event.key];
      const isTaken = (event.target as Element).closest('input, textarea, dialog, .console-table');
      if (!by || isTaken || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      step(by);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

function clockOf({ clocks }: TimelineEntry, side: Game['turn']): string | undefined {
  if (!clocks) return undefined;
  const { mainMs, periods } = clocks[side];
  return clockText(mainMs) + (periods > 0 ? ` + ${counted(periods, 'period')}` : '');
}

export function Stepper({ timeline }: { timeline: Timeline }) {
  const { game, variant, items: entries } = timeline;
  const last = entries.length;
  const asked = Math.trunc(Number(useLocation().query['seq']));
  // At the last event it follows the game.
  const [chosen, setChosen] = useState(asked > 0 ? asked : Infinity);
  const seq = Math.min(chosen, last);
  const settle = (next: number) => (next >= last ? Infinity : Math.max(1, next));
  const goTo = (next: number) => setChosen(settle(next));
  const step = (by: number) => setChosen((before) => settle(Math.min(before, last) + by));
  useArrowKeys(step);

  const entry = entries[seq - 1] as TimelineEntry;
  const lastMove = entries.slice(0, seq).findLast(({ move, ply }) => move && ply === entry.ply);
  const seat = (side: Game['turn']) => (
    <p class="audit-seat" data-running={entry.running === side}>
      <Disc variant={variant} side={side} />
      <bdi>{playerName(game.players[side])}</bdi>
      {entry.score && <span class="badge">{counted(entry.score[side], 'point')}</span>}
      <span class="audit-clock">{clockOf(entry, side)}</span>
    </p>
  );
  return (
    <section class="card audit-stepper" aria-label="Timeline">
      <div class="audit-position">
        {seat('second')}
        <Board variant={variant} pieces={entry.pieces ?? []} lastMove={lastMove?.move} />
        {seat('first')}
        <div class="audit-steps">
          <button type="button" aria-label="First event" onClick={() => goTo(1)}>
            «
          </button>
          <button type="button" aria-label="Previous event" onClick={() => step(-1)}>
            ‹
          </button>
          <span role="status">
            Event {seq} of {last}
            <span class="visually-hidden">: {entry.description}</span>
          </span>
          <button type="button" aria-label="Next event" onClick={() => step(1)}>
            ›
          </button>
          <button type="button" aria-label="Last event" onClick={() => goTo(last)}>
            »
          </button>
        </div>
        <CoordinatesSetting variant={variant} />
      </div>
      <EventTable timeline={timeline} seq={seq} goTo={goTo} />
    </section>
  );
}
