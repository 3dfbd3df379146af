import { z } from 'zod';
import type { Channel } from './live-store.js';

/** How often a gateway says who is there. */
export const ROLL_CALL_MS = 5_000;

const roll = z.object({ gatewayId: z.string(), sockets: z.int(), playerIds: z.array(z.string()) });
export type Roll = z.infer<typeof roll>;

/** From each gateway to every copy of matchmaking: all who have a socket there now. */
export const rollChannel: Channel<Roll> = {
  name: 'roll',
  encode: (message) => JSON.stringify(message),
  decode: (text) => roll.parse(JSON.parse(text)),
};
