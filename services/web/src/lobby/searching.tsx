import { useEffect, useRef, useState } from 'preact/hooks';
import { modeName, timeControlText, variantName } from '../language/words.js';
import { t } from './strings.js';
import { SECOND } from './terms.js';
import type { Search } from './use-search.js';

export const Waiting = ({ children }: { children: string }) => (
  <p class="waiting" role="status">
    <span class="waiting-dots" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
    {children}
  </p>
);

function Stopwatch({ since }: { since: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), SECOND / 4);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((now - since) / SECOND));
  return (
    <p class="stopwatch" role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </p>
  );
}

export function Searching({ search, onCancel }: { search: Search; onCancel: () => void }) {
  const { variant, rated, timeControl } = search.pool;
  // The button that had the focus is gone.
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus(), []);
  return (
    <div class="stack searching" ref={panel} tabIndex={-1}>
      <Waiting>{t('searching')}</Waiting>
      <Stopwatch since={search.startedAt} />
      <p>
        {modeName(rated ? 'ranked' : 'quick')} · {variantName(variant)}
        <br />
        {timeControlText(timeControl)}
      </p>
      <p class="muted">{t(rated ? 'noStandIn' : 'standIn')}</p>
      <button type="button" onClick={onCancel}>
        {t('cancelSearch')}
      </button>
    </div>
  );
}
