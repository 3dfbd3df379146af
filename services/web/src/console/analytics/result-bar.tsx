import './result-bar.css';
import { percent, percentOf, sumOf } from './figures.js';
import { COLOURS } from './plot.js';

export interface Part {
  readonly name: string;
  readonly count: number;
  readonly colour: keyof typeof COLOURS;
}

const paint = ({ colour }: Part) => ({ '--part': `var(--series-${COLOURS[colour]})` });

/** Shares of a whole, small enough for a table's cell. Each is written under its end of the bar. */
export function ResultBar({ parts }: { parts: readonly Part[] }) {
  const whole = sumOf(parts, ({ count }) => count);
  const shareOf = ({ count }: Part) => percent(percentOf(count, whole));
  const label = parts.map((part) => `${part.name}: ${part.count} (${shareOf(part)})`).join(', ');
  return (
    <div class="result-bar" role="img" aria-label={label} title={label}>
      <div class="parts">
        {parts.map((part) => (
          <span key={part.name} style={{ ...paint(part), flexGrow: part.count }} />
        ))}
      </div>
      <div class="shares">
        {parts.map((part) => (
          <span key={part.name}>{shareOf(part)}</span>
        ))}
      </div>
    </div>
  );
}

export const ResultKey = ({ parts }: { parts: readonly Part[] }) => (
  <p class="result-key small-print">
    {parts.map((part) => (
      <span key={part.name} style={paint(part)}>
        {part.name}
      </span>
    ))}
  </p>
);
