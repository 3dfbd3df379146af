import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

const SERIES_COLOURS = 6;
const darkness = matchMedia('(prefers-color-scheme: dark)');

function draw(canvas: HTMLCanvasElement, config: ChartConfiguration, locale: string): Chart {
  const style = getComputedStyle(canvas);
  Chart.defaults.color = style.getPropertyValue('--muted');
  Chart.defaults.borderColor = style.getPropertyValue('--line');
  Chart.defaults.font.family = style.fontFamily;
  const datasets = config.data.datasets.map((dataset, index) => {
    const colour = style.getPropertyValue(`--series-${(index % SERIES_COLOURS) + 1}`);
    return { borderColor: colour, backgroundColor: colour, ...dataset };
  });
  return new Chart(canvas, {
    ...config,
    data: { ...config.data, datasets },
    options: { locale, animation: false, maintainAspectRatio: false, ...config.options },
  });
}

/** Gives the function that erases the chart. */
export function drawChart(canvas: HTMLCanvasElement, config: ChartConfiguration, locale: string) {
  let chart = draw(canvas, config, locale);
  const redraw = () => {
    chart.destroy();
    chart = draw(canvas, config, locale);
  };
  darkness.addEventListener('change', redraw);
  return () => {
    darkness.removeEventListener('change', redraw);
    chart.destroy();
  };
}
