import { useRef } from 'preact/hooks';

/** A pointer that travels less is a tap. */
const DRAG_PIXELS = 6;

export const squareOf = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest('[data-square]') : null;

interface Hand {
  canLift(square: string): boolean;
  tap(square: string): void;
  lift(square: string): void;
  drop(square: string): void;
}

interface Grip {
  readonly start: PointerEvent;
  readonly square: HTMLElement;
  /** Present once the piece has been lifted. */
  piece?: HTMLElement | null;
}

/**
 * The handlers by which a mouse, a pen or a finger taps squares and drags pieces. A tap is a click,
 * which is also what a screen reader sends. The piece follows the pointer with no rendering.
 */
export function useDrag(hand: Hand) {
  const grip = useRef<Grip | undefined>(undefined);
  const hasJustDropped = useRef(false);
  const gripOf = ({ pointerId }: PointerEvent) =>
    grip.current?.start.pointerId === pointerId ? grip.current : undefined;

  function letGo() {
    grip.current?.piece?.removeAttribute('data-lifted');
    grip.current?.piece?.style.removeProperty('translate');
    grip.current = undefined;
  }

  const handlers = {
    onClick({ target }: MouseEvent) {
      const name = squareOf(target)?.dataset['square'];
      if (name && !hasJustDropped.current) hand.tap(name);
    },

    onPointerDown(start: PointerEvent) {
      if (!start.isPrimary) return;
      hasJustDropped.current = false;
      letGo();
      const square = squareOf(start.target);
      if (square && start.button === 0 && hand.canLift(square.dataset['square']!))
        grip.current = { start, square };
    },

    onPointerMove(event: PointerEvent) {
      const held = gripOf(event);
      if (!held) return;
      // The button was let go outside the board, before the piece was lifted.
      if (event.buttons === 0) return letGo();
      const { start, square } = held;
      const { clientX, clientY } = event;
      if (!held.piece) {
        if (Math.hypot(clientX - start.clientX, clientY - start.clientY) < DRAG_PIXELS) return;
        square.setPointerCapture(event.pointerId);
        held.piece = square.querySelector<HTMLElement>('.board-piece');
        held.piece?.setAttribute('data-lifted', '');
        hand.lift(square.dataset['square']!);
      }
      // Kept over the board, so that the page never grows a scroll bar.
      const board = (event.currentTarget as Element).getBoundingClientRect();
      const home = square.getBoundingClientRect();
      const x = clamp(clientX - home.width / 2, board.left, board.right - home.width) - home.left;
      const y = clamp(clientY - home.height / 2, board.top, board.bottom - home.height) - home.top;
      held.piece?.style.setProperty('translate', `${x}px ${y}px`);
    },

    onPointerUp(event: PointerEvent) {
      const held = gripOf(event);
      if (!held) return;
      letGo();
      if (!held.piece) return;
      // The click that ends a drag is no tap.
      hasJustDropped.current = true;
      setTimeout(() => (hasJustDropped.current = false));
      const under = squareOf(document.elementFromPoint(event.clientX, event.clientY));
      if (under && (event.currentTarget as Element).contains(under))
        hand.drop(under.dataset['square']!);
    },

    onPointerCancel: (event: PointerEvent) => gripOf(event) && letGo(),
  };
  return { handlers, letGo };
}

const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);
