import { playing } from './games-playing.js';
import { watching } from './games-watching.js';

export function games(arena, browser) {
  playing(arena, browser);
  watching(arena, browser);
}
