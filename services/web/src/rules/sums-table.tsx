import { useState } from 'preact/hooks';
import { sumsOf } from './co-toan-facts.js';
import { t } from './co-toan-strings.js';

export const SumsTable = ({ rear, front }: { rear: number; front: number }) => (
  <table class="rules-sums" aria-label={t('pairTitle', { rear, front })}>
    <thead>
      <tr>
        <th scope="col">{t('operation')}</th>
        <th scope="col">{t('sum')}</th>
        <th scope="col" class="figure">
          {t('reaches')}
        </th>
      </tr>
    </thead>
    <tbody>
      {sumsOf(rear, front).map(({ name, text, distance }) => (
        <tr key={name}>
          <th scope="row">{t(`sum_${name}`)}</th>
          <td>{text}</td>
          <td class="figure">
            {distance ? <strong>{distance}</strong> : <span class="muted">{t('nothing')}</span>}
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

const VALUES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** A side has each value once, so choosing the other piece's value swaps the two. */
export function AnyPair() {
  const [{ rear, front }, setPair] = useState({ rear: 7, front: 4 });
  const chooseRear = (value: number) =>
    setPair({ rear: value, front: value === front ? rear : front });
  const chooseFront = (value: number) =>
    setPair({ rear: value === rear ? front : rear, front: value });
  const field = (label: string, value: number, values: number[], choose: typeof chooseRear) => (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
        {values.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
  // No swap may bring the 0 to the rear.
  const fronts = VALUES.filter((value) => front > 0 || value !== rear);
  return (
    <>
      <div class="row">
        {field(t('rear'), rear, VALUES.slice(1), chooseRear)}
        {field(t('front'), front, fronts, chooseFront)}
      </div>
      <div aria-live="polite">
        <SumsTable rear={rear} front={front} />
      </div>
    </>
  );
}
