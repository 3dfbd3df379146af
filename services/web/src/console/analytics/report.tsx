import './report.css';
import type { ChartConfiguration } from 'chart.js';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Chart } from '../../ui/chart.js';
import { Problem } from '../../ui/problem.js';
import { chartOf, type Plot } from './plot.js';
import type { SteadyReading } from './use-steady-answer.js';

export const Headlines = ({ figures }: { figures: Readonly<Record<string, string>> }) => (
  <dl class="headlines">
    {Object.entries(figures).map(([name, text]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{text}</dd>
      </div>
    ))}
  </dl>
);

function Numbers({ title, plot }: { title: string; plot: Plot }) {
  const { labels, columns } = plot;
  return (
    <div class="numbers scrolls" role="group" aria-label={`${title}, in numbers`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{plot.by}</th>
            {columns.map(({ name }) => (
              <th key={name} scope="col" class="figure">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((label, index) => (
            <tr key={index}>
              <th scope="row">{label}</th>
              {columns.map((column) => (
                <td key={column.name} class="figure">
                  {column.texts[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Plotted({ title, plot }: { title: string; plot: Plot }) {
  const [isOpen, setOpen] = useState(false);
  const label = `${plot.measure} by ${plot.by.toLowerCase()}. The table below has the numbers.`;
  return (
    <>
      <div class="plot" style={{ '--bars': plot.sideways ? plot.labels.length : 0 }}>
        <Chart label={label} config={chartOf(plot) as ChartConfiguration} />
      </div>
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Numbers</summary>
        {isOpen && <Numbers title={title} plot={plot} />}
      </details>
    </>
  );
}

interface ReportProps<Value> {
  readonly title: string;
  /** What it counts. */
  readonly about: string;
  readonly reading: SteadyReading<Value>;
  readonly headlines: (value: Value) => Record<string, string>;
  readonly plot: (value: Value) => Plot;
  /** Said in place of a chart with no bars. */
  readonly empty?: string;
  /** Choices that only this report has. */
  readonly children?: ComponentChildren;
}

export function Report<Value>(props: ReportProps<Value>) {
  const { title, about, reading, empty = 'No games to count.', children } = props;
  const id = useId();
  function body(value: Value) {
    const plot = props.plot(value);
    if (!plot.columns.some(({ values }) => values.some(Boolean)))
      return <p class="nothing-here">{empty}</p>;
    return (
      <>
        <Headlines figures={props.headlines(value)} />
        <Plotted title={title} plot={plot} />
      </>
    );
  }
  return (
    <section class="card report steady" aria-labelledby={id} aria-busy={reading.busy}>
      <header>
        <h3 id={id}>{title}</h3>
        <p class="small-print">{about}</p>
      </header>
      {children && <div class="choices">{children}</div>}
      {reading.value !== undefined && body(reading.value)}
      {reading.value === undefined && reading.busy && <div class="awaited" />}
      <Failure reading={reading} />
    </section>
  );
}

export const Failure = ({ reading }: { reading: { error?: unknown; reload(): void } }) =>
  reading.error ? (
    <div class="spread-out">
      <Problem error={reading.error} />
      <button type="button" onClick={reading.reload}>
        Try again
      </button>
    </div>
  ) : null;

export const Reports = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <div class="stack">
    <h2>{title}</h2>
    <div class="reports">{children}</div>
  </div>
);
