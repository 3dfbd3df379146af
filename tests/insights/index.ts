import { anyOrder } from './any-order.js';
import { fairPlay } from './fair-play.js';
import { openings } from './openings.js';

export function insights(arena) {
  fairPlay(arena);
  openings(arena);
  anyOrder(arena);
}
