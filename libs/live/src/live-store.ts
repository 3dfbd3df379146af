/** Within one process a message is handed over as it is, so its sender must leave it alone. */
export interface Channel<Message> {
  readonly name: string;
  encode(message: Message): string;
  /** Throws if the text is no such message. */
  decode(text: string): Message;
}

export type Listener<Message> = (message: Message) => void;

/** How long a snapshot is kept after it was written. */
export const SNAPSHOT_SECONDS = 600;

/**
 * Messages and state that may be lost at any moment: senders ask again, and the journal has the
 * truth. So nothing here fails, or waits for a connection.
 */
export abstract class LiveStore {
  /** At most once, and in order. */
  abstract publish<Message>(channel: Channel<Message>, message: Message): void;
  /** Lasts through outages, until the returned function is called. */
  abstract subscribe<Message>(channel: Channel<Message>, listener: Listener<Message>): () => void;
  abstract readSnapshot(gameId: string): Promise<string | undefined>;
  abstract writeSnapshot(gameId: string, json: string): void;
  abstract close(): void;
}
