import './clock.css';
import type { Game } from '@crownhead/contracts';
import { clockAfter, faceOf, type SideClock } from './clock-reading.js';
import { t } from './strings.js';
import { useTicking } from './use-ticking.js';

interface ClockProps {
  readonly label: string;
  readonly control: Game['timeControl'];
  readonly reading: SideClock;
  /** When it was read, if it is running. */
  readonly runningSince?: number;
  /** The viewer's own clock warns aloud too. */
  readonly isOwn: boolean;
}

function captionOf(control: Game['timeControl'], { phase, periods }: SideClock): string {
  if (control.kind === 'fischer') return t('increment', { seconds: control.incrementMs / 1_000 });
  if (control.kind === 'none') return '';
  if (phase === 'main') return t('periodsToCome', { periods, seconds: control.periodMs / 1_000 });
  if (periods === 0) return t('noPeriod');
  return periods === 1 ? t('lastPeriod') : t('periodsLeft', { periods });
}

export function Clock({ label, control, reading, runningSince, isOwn }: ClockProps) {
  const isRunning = runningSince !== undefined;
  const { text, isLow, phase, caption } = useTicking((now) => {
    const clock = isRunning ? clockAfter(control, reading, now - runningSince) : reading;
    return { ...faceOf(clock), phase: clock.phase, caption: captionOf(control, clock) };
  }, isRunning);
  return (
    <>
      <div
        class="game-clock"
        role="timer"
        aria-label={label}
        data-phase={phase}
        data-running={isRunning}
        data-low={isLow}
      >
        <b>{text}</b> <small>{caption}</small>
      </div>
      {isOwn && (
        <span class="visually-hidden" aria-live="assertive">
          {isRunning && isLow && t('timeIsLow')}
        </span>
      )}
    </>
  );
}
