import type { Piece } from './entry.js';
import './piece-figure.css';

/** Each value's dots as on a domino, in a 3×3 grid that is numbered from 0 by rows. */
const DOTS = ['', '4', '26', '246', '0268', '02468', '023568', '0234568', '01235678', '012345678'];
const DOT_SPACING = 17.5;

function Face({ kind, value = 0 }: Pick<Piece, 'kind' | 'value'>) {
  if (kind === 'man') return <path class="grooves" d={ring(30) + ring(19)} />;
  if (kind === 'king')
    return (
      <>
        <path class="grooves" d={ring(35)} />
        <path class="crown" d="M-19 9-24-14-11-4 0-22 11-4 24-14 19 9ZM-18 14H18V18H-18Z" />
      </>
    );
  if (value === 0) return <circle class="zero" r="19" />;
  return (
    <>
      {[...DOTS[value]!].map(Number).map((place) => (
        <circle
          key={place}
          class="dot"
          cx={((place % 3) - 1) * DOT_SPACING}
          cy={(Math.floor(place / 3) - 1) * DOT_SPACING}
          r="6.5"
        />
      ))}
    </>
  );
}

const ring = (r: number) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** A piece that fills its square. Whatever holds it gives its name. */
export const PieceFigure = ({
  colour,
  kind,
  value,
}: { colour: string } & Pick<Piece, 'kind' | 'value'>) => (
  <svg class="piece-figure" data-colour={colour} viewBox="-50 -47 100 100" aria-hidden="true">
    <circle class="shadow" cy="8" r="41" />
    <circle class="rim" cy="5" r="40" />
    <circle class="top" r="40" />
    <Face kind={kind} value={value} />
  </svg>
);
