import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { type Channel, type Listener, LiveStore, SNAPSHOT_SECONDS } from './live-store.js';

export class MemoryStore extends LiveStore {
  private readonly channels = new EventEmitter();
  private readonly snapshots = new LRUCache<string, string>({
    max: 5_000,
    ttl: SNAPSHOT_SECONDS * 1_000,
  });

  publish<Message>({ name }: Channel<Message>, message: Message): void {
    // Not at once: an owner starts its next commit first, and Postgres works during the delivery.
    setImmediate(() => this.channels.emit(name, message));
  }

  subscribe<Message>({ name }: Channel<Message>, listener: Listener<Message>): () => void {
    this.channels.on(name, listener);
    return () => this.channels.off(name, listener);
  }

  readSnapshot(gameId: string): Promise<string | undefined> {
    return Promise.resolve(this.snapshots.get(gameId));
  }

  writeSnapshot(gameId: string, json: string): void {
    this.snapshots.set(gameId, json);
  }

  close(): void {
    this.channels.removeAllListeners();
  }
}
