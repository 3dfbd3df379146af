import { z } from 'zod';
import type { Channel } from './live-store.js';

const playerIds = z.array(z.string());

/** From matchmaking to every gateway: these players have news, which has been committed. */
export const newsChannel: Channel<string[]> = {
  name: 'news',
  encode: (message) => JSON.stringify(message),
  decode: (text) => playerIds.parse(JSON.parse(text)),
};
