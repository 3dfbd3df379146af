import { client } from './client.js';
import { endings } from './endings.js';
import { lag } from './lag.js';
import { news } from './news.js';
import { presence } from './presence.js';

/** In one block, since Jest runs the concurrent tests of one block at a time. */
export function streams(arena) {
  for (const addTests of [lag, news, client, presence, endings]) addTests(arena);
}
