import { computerLevel, sideChoice } from '@crownhead/contracts';
import { storedSignal } from '../ui/stored-signal.js';
import { POOL_CLOCKS } from './terms.js';

export const MODES = ['computer', 'quick', 'ranked', 'friend'] as const;
export type Mode = (typeof MODES)[number];
export const POOLS = Object.keys(POOL_CLOCKS) as (keyof typeof POOL_CLOCKS)[];

const oneOf = <Value>(name: string, values: readonly Value[], fallback: Value) =>
  storedSignal(`lobby.${name}`, fallback, (stored): stored is Value =>
    values.includes(stored as Value),
  );

/** What the player picked last. */
export const chosen = {
  variant: storedSignal<string>('lobby.variant', '', (stored) => typeof stored === 'string'),
  mode: oneOf('mode', MODES, 'computer'),
  level: oneOf('level', computerLevel.options, 'normal'),
  side: oneOf('side', sideChoice.options, 'random'),
  pool: oneOf('pool', POOLS, 'usual'),
};
