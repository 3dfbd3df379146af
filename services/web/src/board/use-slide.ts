import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Path, Piece } from './entry.js';
import type { Layout } from './layout.js';

const SLIDE_MS = 180;

/**
 * Slides the piece at the end of a path from where on that path it was last drawn. The function
 * that it gives spares the next rendering, for a piece that a hand has carried there already.
 */
export function useSlide(
  board: RefObject<HTMLElement | null>,
  { cells }: Layout,
  placed: ReadonlyMap<string, Piece>,
  path: Path,
): () => void {
  const drawn = useRef<typeof placed | undefined>(undefined);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = placed;
    const end = path.at(-1) ?? '';
    const side = placed.get(end)?.side;
    const from = path.findLastIndex((square) => before?.get(square)?.side === side);
    if (!side || from < 0 || from === path.length - 1) return;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;

    const { x, y } = cells.get(end)!;
    const frames = path.slice(from).map((square) => {
      const cell = cells.get(square)!;
      return { translate: `${(cell.x - x) * 100}% ${(cell.y - y) * 100}%`, zIndex: 3 };
    });
    board.current?.querySelector(`[data-square="${end}"] .board-piece`)?.animate(
      frames.map((frame) => ({ ...frame, easing: 'ease-in-out' })),
      SLIDE_MS * (frames.length - 1),
    );
  });
  return () => (drawn.current = undefined);
}
