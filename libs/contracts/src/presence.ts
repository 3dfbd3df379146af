import * as z from 'zod';
import { bothSides, count } from './values.js';

export const presenceSchema = z
  .object({
    connected: bothSides(z.boolean()).meta({
      id: 'Connected',
      description: 'Whether each player watches the game on a socket. A computer always does.',
    }),
    spectators: count.describe("The sockets that watch the game, other than its players' own."),
  })
  .meta({ id: 'Presence', description: 'Who is at a game now. It is no part of its history.' });
export type Presence = z.infer<typeof presenceSchema>;
