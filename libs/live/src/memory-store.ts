import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { type Listener, LiveStore, SNAPSHOT_SECONDS } from './live-store.js';

export class MemoryStore extends LiveStore {
  private readonly channels = new EventEmitter();
  private readonly snapshots = new LRUCache<string, string>({
    max: 5_000,
    ttl: SNAPSHOT_SECONDS * 1_000,
  });

  publish(channel: string, message: string): void {
    queueMicrotask(() => this.channels.emit(channel, message));
  }

  subscribe(channel: string, listener: Listener): () => void {
    this.channels.on(channel, listener);
    return () => this.channels.off(channel, listener);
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
