import type { Mode } from './choices.js';

const PATHS: Record<Mode, string> = {
  computer: 'M5 8h14v11H5zM12 8V4M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3',
  quick: 'M13 2.5 5 13.5h6l-1 8 9-11.5h-6z',
  ranked: 'M4 7l4.5 4.5L12 5l3.5 6.5L20 7l-1.5 9.5h-13zM6 20h12',
  friend:
    'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14.5a6 6 0 0 1 3.5 5.5',
};

export const ModeIcon = ({ mode }: { mode: Mode }) => (
  <svg class="mode-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[mode]} />
  </svg>
);
