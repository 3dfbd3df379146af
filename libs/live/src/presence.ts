import { type Presence, presenceSchema } from '@crownhead/contracts';
import { z } from 'zod';
import type { Channel } from './live-store.js';

/** On these channels a presence counts sockets alone. Gateways add the computers. */
export const NOBODY: Presence = { connected: { first: false, second: false }, spectators: 0 };

export const isNobody = ({ connected, spectators }: Presence): boolean =>
  !connected.first && !connected.second && spectators === 0;

const games = z.array(z.tuple([z.string(), presenceSchema]));

/**
 * From a gateway to an owner: who watches on that gateway, for each game where that has changed.
 * One goes with every heartbeat, even if empty, so a gap in `number` soon shows a lost one.
 */
export const attendanceReport = z.object({
  number: z.number(),
  /** It has every game that is watched there, and replaces all earlier reports. */
  whole: z.boolean(),
  games,
});
export type AttendanceReport = z.infer<typeof attendanceReport>;

/** From an owner to a gateway: the sum over all gateways. Every report gets one, even if empty. */
const presenceUpdate = z.object({
  partition: z.number(),
  number: z.number(),
  /** The owner is new, or has missed a report. */
  wantsWhole: z.boolean(),
  games,
});
export type PresenceUpdate = z.infer<typeof presenceUpdate>;

const question = z.object({ gatewayId: z.string(), gameId: z.string() });
const answer = z.object({ gameId: z.string(), presence: presenceSchema.optional() });

const jsonChannel = <Message>(name: string, schema: z.ZodType<Message>): Channel<Message> => ({
  name,
  encode: (message) => JSON.stringify(message),
  decode: (text) => schema.parse(JSON.parse(text)),
});

export const presenceUpdateChannel = (gatewayId: string) =>
  jsonChannel(`presence-updates:${gatewayId}`, presenceUpdate);

/** For a game that is read. The owner answers from memory, with no commit. */
export const presenceQuestionChannel = (partition: number) =>
  jsonChannel(`presence-questions:${partition}`, question);

export const presenceAnswerChannel = (gatewayId: string) =>
  jsonChannel(`presence-answers:${gatewayId}`, answer);
