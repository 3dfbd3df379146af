import type { Game, TimelineEntry } from '@crownhead/contracts';
import { colourName } from '../../language/words.js';
import { Chart } from '../../ui/chart.js';
import { Section } from '../parts/section.js';

const SIDES: Game['turn'][] = ['first', 'second'];
const MOST_DOTS = 80;

export function ClockChart({ game, entries }: { game: Game; entries: TimelineEntry[] }) {
  const datasets = SIDES.map((side) => ({
    label: colourName(game.players[side].colour),
    data: entries.map(({ timeLeftMs }) => timeLeftMs && timeLeftMs[side] / 1_000),
    borderDash: side === 'second' ? [6, 4] : [],
    borderWidth: 2,
    pointRadius: entries.length > MOST_DOTS ? 0 : 2,
  }));
  return (
    <Section title="Clocks">
      <Chart
        label="Each side’s time left after each event, periods included"
        config={{
          type: 'line',
          data: { labels: entries.map(({ seq }) => seq), datasets },
          options: {
            interaction: { mode: 'index', intersect: false },
            plugins: { legend: { labels: { boxHeight: 0 } } },
            scales: {
              x: { title: { display: true, text: 'Event' }, ticks: { maxRotation: 0 } },
              y: { title: { display: true, text: 'Seconds left, periods included' } },
            },
          },
        }}
      />
    </Section>
  );
}
