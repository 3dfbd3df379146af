import type { Opening, VariantInfo } from '@crownhead/contracts';
import { useState } from 'preact/hooks';
import { Board } from '../../board/board.js';
import { CoordinatesSetting } from '../../board/coordinates-setting.js';
import { legalMovesOf } from '../../board/legal-moves.js';
import { moveText } from '../../board/notation.js';
import { useAddress } from './address.js';

export interface OpeningProps {
  readonly opening: Opening;
  readonly variant: VariantInfo;
}

/** Each move leads back to the position after it. */
function Line({ opening: { line, position }, variant }: OpeningProps) {
  const { query, hrefWith } = useAddress();
  // A FEN may have the second side to move.
  const skipped = (line.length + (position.turn === 'second' ? 1 : 0)) % 2;
  const numberOf = (index: number) => {
    const place = index + skipped;
    if (place % 2 === 0) return `${place / 2 + 1}. `;
    return index === 0 ? '1… ' : '';
  };
  const steps = [
    query['fen'] ? 'FEN' : 'Start',
    ...line.map((move, index) => numberOf(index) + moveText(variant, move)),
  ];
  return (
    <nav class="opening-line" aria-label="Line">
      {steps.map((text, plies) => (
        <a
          key={plies}
          href={hrefWith({ moves: line.slice(0, plies).join(' ') })}
          aria-current={plies === line.length && 'step'}
        >
          {text}
        </a>
      ))}
    </nav>
  );
}

export function OpeningBoard({ opening, variant, busy }: OpeningProps & { busy: boolean }) {
  const { change } = useAddress();
  const [isFlipped, setFlipped] = useState(false);
  const { line, position } = opening;
  // While an answer is awaited, this line may be of another variant than the address names.
  const goTo = (moves: readonly string[]) => busy || change({ moves: moves.join(' ') });
  return (
    <div class="stack opening-board">
      <Board
        variant={variant}
        pieces={position.pieces}
        viewedFrom={isFlipped ? 'second' : 'first'}
        lastMove={line.at(-1)}
        mustCapture={position.mustCapture}
        moves={legalMovesOf(position)}
        onMove={busy ? undefined : (move) => goTo([...line, move])}
      />
      <div class="spread-out">
        <button type="button" disabled={line.length === 0} onClick={() => goTo(line.slice(0, -1))}>
          Back a move
        </button>
        <button type="button" onClick={() => setFlipped(!isFlipped)}>
          Turn the board
        </button>
      </div>
      <Line opening={opening} variant={variant} />
      <CoordinatesSetting variant={variant} />
    </div>
  );
}
