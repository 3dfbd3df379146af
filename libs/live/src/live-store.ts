export type Listener = (message: string) => void;

/** How long a snapshot is kept after it was written. */
export const SNAPSHOT_SECONDS = 600;

/**
 * Messages and state that may be lost at any moment: senders ask again, and the journal has the
 * truth. So nothing here fails, or waits for a connection.
 */
export abstract class LiveStore {
  /** At most once, and in order. */
  abstract publish(channel: string, message: string): void;
  /** Lasts through outages, until the returned function is called. */
  abstract subscribe(channel: string, listener: Listener): () => void;
  abstract readSnapshot(gameId: string): Promise<string | undefined>;
  abstract writeSnapshot(gameId: string, json: string): void;
  abstract close(): void;
}
