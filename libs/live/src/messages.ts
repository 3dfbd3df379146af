import { type Game, gameCommand, gameIdText, type Refusal } from '@crownhead/contracts';
import { z } from 'zod';
import type { Channel } from './live-store.js';
import { attendanceReport } from './presence.js';

export const commandRequest = z.compile(
  z.object({
    /** Matches the reply to the request, within one gateway. */
    number: z.number(),
    gameId: gameIdText,
    actor: z.string(),
    commandId: z.string(),
    command: gameCommand,
    /** Whether the reply carries the game, and not only its `seq`. */
    withGame: z.boolean(),
    /** Of the actor's socket, in whole ms, as the gateway measured it. */
    roundTripMs: z.int().min(0).optional(),
  }),
);
export type CommandRequest = z.infer<typeof commandRequest>;

/** From a gateway to a partition's owner. Requests are checked singly, so a bad one fails alone. */
const ownerMessage = z.object({
  gatewayId: z.string(),
  requests: z.array(z.unknown()),
  /** Games whose events the gateway wants from now on, or wants no more. */
  watches: z.array(z.tuple([z.string(), z.boolean()])),
  heartbeat: z.object({ number: z.number(), good: z.boolean() }).optional(),
  attendance: attendanceReport.optional(),
});
export type OwnerMessage = z.infer<typeof ownerMessage>;

export interface CommandResult {
  readonly seq: number;
  readonly game?: Game;
}

export type Reply =
  | ({ readonly number: number } & CommandResult)
  | { readonly number: number; readonly refusal: Refusal };

export interface HeartbeatReply {
  readonly partition: number;
  readonly number: number;
  /** Changes whenever the owner has lost what the gateway watches. */
  readonly watchListId: string;
}

export interface DeliveredEvent {
  readonly gameId: string;
  readonly seq: number;
  readonly json: string;
}

/** From an owner to a gateway: all that one commit has for it. */
export interface Delivery {
  readonly replies: Reply[];
  readonly heartbeats: HeartbeatReply[];
  /** The last `seq` of games that the gateway has just begun to watch. */
  readonly heads: [gameId: string, seq: number][];
  readonly events: DeliveredEvent[];
  /** The numbers of commands that were accepted before. Their replies come later. */
  repeats?: number[];
}

export const emptyDelivery = (): Delivery => ({
  replies: [],
  heartbeats: [],
  heads: [],
  events: [],
});

/** A line of JSON, then a line for each event, so that events pass through without being parsed. */
function encodeDelivery({ events, ...header }: Delivery): string {
  let text = JSON.stringify(header);
  for (const { gameId, seq, json } of events) text += `\n${gameId} ${seq} ${json}`;
  return text;
}

function decodeDelivery(text: string): Delivery {
  const [header, ...lines] = text.split('\n');
  const events = lines.map((line) => {
    const idEnd = line.indexOf(' ');
    const seqEnd = line.indexOf(' ', idEnd + 1);
    const seq = Number(line.slice(idEnd + 1, seqEnd));
    return { gameId: line.slice(0, idEnd), seq, json: line.slice(seqEnd + 1) };
  });
  return { ...(JSON.parse(header as string) as Delivery), events };
}

/** The owner of a partition listens here. */
export const partitionChannel = (partition: number): Channel<OwnerMessage> => ({
  name: `partition:${partition}`,
  encode: (message) => JSON.stringify(message),
  decode: (text) => ownerMessage.parse(JSON.parse(text)),
});

export const gatewayChannel = (gatewayId: string): Channel<Delivery> => ({
  name: `gateway:${gatewayId}`,
  encode: encodeDelivery,
  decode: decodeDelivery,
});
