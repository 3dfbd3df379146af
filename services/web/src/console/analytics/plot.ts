import type { ChartConfiguration, ScriptableContext, TooltipItem } from 'chart.js';
import { figure } from './figures.js';

/** The theme's `--series-n`. */
export const COLOURS = { red: 1, blue: 2, grey: 3, green: 4, gold: 5 } as const;

/** Bands of uneven width each need their label, even if it must be slanted. */
const ALL_LABELLED = 12;

export interface Column<Row> {
  readonly name: string;
  readonly of: (row: Row) => number | null;
  /** By default, as a plain figure. */
  readonly text?: (value: number | null, row: Row) => string;
  readonly colour?: keyof typeof COLOURS;
}

interface Axes {
  /** What a row is. */
  readonly by: string;
  /** The title of the axis of values, with their unit. */
  readonly measure: string;
  /** For rows that have names rather than an order. */
  readonly sideways?: boolean;
  /** Each bar adds up to 100. */
  readonly isWhole?: boolean;
}

interface Description<Row> extends Axes {
  readonly rows: readonly Row[];
  readonly label: (row: NoInfer<Row>) => string;
  /** These are stacked. */
  readonly drawn: readonly Column<NoInfer<Row>>[];
  /** These are only in the table. */
  readonly listed?: readonly Column<NoInfer<Row>>[];
}

/** Both a chart and its table are made from this, so the two cannot disagree. */
export function plotOf<Row>({ rows, label, drawn, listed = [], ...axes }: Description<Row>) {
  const columns = [...drawn, ...listed].map(({ name, of, text = figure, colour = 'blue' }) => {
    return { name, colour, values: rows.map(of), texts: rows.map((row) => text(of(row), row)) };
  });
  return { ...axes, labels: rows.map(label), columns, drawn: columns.slice(0, drawn.length) };
}
export type Plot = ReturnType<typeof plotOf>;

const paint =
  (colour: keyof typeof COLOURS) =>
  ({ chart }: ScriptableContext<'bar'>) =>
    getComputedStyle(chart.canvas).getPropertyValue(`--series-${COLOURS[colour]}`);

export function chartOf(plot: Plot): ChartConfiguration<'bar'> {
  const { drawn, sideways } = plot;
  const labels = {
    stacked: true,
    title: { display: true, text: plot.by },
    grid: { display: false },
    ticks:
      plot.labels.length <= ALL_LABELLED || sideways
        ? { autoSkip: false }
        : { maxRotation: 0, autoSkipPadding: 12 },
  };
  const values = {
    stacked: true,
    title: { display: true, text: plot.measure },
    max: plot.isWhole ? 100 : undefined,
    ticks: { precision: 0, maxTicksLimit: 6, maxRotation: 0 },
  };
  const tip = ({ dataset, datasetIndex, dataIndex }: TooltipItem<'bar'>) =>
    `${dataset.label}: ${drawn[datasetIndex]?.texts[dataIndex]}`;
  return {
    type: 'bar',
    data: {
      labels: plot.labels,
      datasets: drawn.map(({ name, values: data, colour }) => ({
        label: name,
        data,
        backgroundColor: paint(colour),
        maxBarThickness: sideways ? 28 : 64,
        categoryPercentage: 0.9,
      })),
    },
    options: {
      locale: 'en',
      indexAxis: sideways ? 'y' : 'x',
      scales: sideways ? { x: values, y: labels } : { x: labels, y: values },
      interaction: { mode: 'index', axis: sideways ? 'y' : 'x', intersect: false },
      plugins: {
        legend: { display: drawn.length > 1, align: 'end', labels: { boxWidth: 12 } },
        tooltip: { callbacks: { label: tip } },
      },
    },
  };
}
