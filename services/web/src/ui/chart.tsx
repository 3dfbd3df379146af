import type { ChartConfiguration } from 'chart.js';
import { useEffect, useRef } from 'preact/hooks';
import { language } from '../language/language.js';

interface ChartProps {
  /** What the chart shows, for those who cannot see it. */
  readonly label: string;
  readonly config: ChartConfiguration;
}

/** chart.js is loaded with the first chart. Its series take the theme's colours, in order. */
export function Chart({ label, config }: ChartProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const locale = language.value;
  useEffect(() => {
    const erasing = import('./draw-chart.js').then(
      ({ drawChart }) => canvas.current && drawChart(canvas.current, config, locale),
    );
    return () => void erasing.then((erase) => erase?.());
  }, [JSON.stringify(config), locale]);
  return (
    <div class="chart">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
