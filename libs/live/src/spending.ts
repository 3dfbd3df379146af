import { z } from 'zod';
import type { Channel } from './live-store.js';

const spending = z.object({
  gatewayId: z.string(),
  budget: z.string(),
  /** A player's id, or an address. */
  spender: z.string(),
  requests: z.number(),
});
export type Spending = z.infer<typeof spending>;

/** From each gateway to all the others: what a busy caller has just spent of a rate budget. */
export const spendingChannel: Channel<Spending> = {
  name: 'spending',
  encode: (message) => JSON.stringify(message),
  decode: (text) => spending.parse(JSON.parse(text)),
};
