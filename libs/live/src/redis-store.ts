import { EventEmitter } from 'node:events';
import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Logger } from '@nestjs/common';
import { Redis } from 'ioredis';
import { type Channel, type Listener, LiveStore, SNAPSHOT_SECONDS } from './live-store.js';

const RECONNECT_MS = 200;
/** A connection that leaves a command unanswered for this long is replaced. */
const SILENCE_MS = 3_000;
const SNAPSHOT_WAIT_MS = 500;

const ignore = () => undefined;

export interface RedisOptions {
  /** For a `rediss:` address. */
  readonly tls?: ConnectionOptions;
  /** Told of each failure until Redis has let a connection in. */
  readonly onFirstFailures?: (error: Error) => void;
}

/** A server behind a shared address picks its certificate by this name, which Node does not send unasked. */
function serverNameIn(url: string): string | undefined {
  const { hostname } = new URL(url);
  return isIP(hostname) || hostname.startsWith('[') ? undefined : hostname;
}

export class RedisStore extends LiveStore {
  private readonly logger = new Logger('Redis');
  private readonly commands: Redis;
  private readonly subscriber: Redis;
  private readonly channels = new EventEmitter();
  private readonly prefix: string;
  private readonly pings: NodeJS.Timeout;
  private wasLetIn = false;

  constructor(
    url: string,
    private readonly options: RedisOptions = {},
  ) {
    super();
    this.commands = this.connect(url);
    this.subscriber = this.connect(url);
    // Channels ignore the database number, so it goes in their names.
    this.prefix = `crownhead:${this.commands.options.db ?? 0}:`;
    this.subscriber.on('message', (channel: string, message: string) =>
      this.channels.emit(channel, message),
    );
    // ioredis would restore only the subscriptions that it had confirmed before the outage.
    this.subscriber.on('ready', () => {
      const channels = this.channels.eventNames() as string[];
      if (channels.length > 0) this.subscriber.subscribe(...channels).catch(ignore);
    });
    this.pings = setInterval(() => void this.subscriber.ping().catch(ignore), SILENCE_MS);
  }

  publish<Message>({ name, encode }: Channel<Message>, message: Message): void {
    this.commands.publish(this.prefix + name, encode(message)).catch(ignore);
  }

  subscribe<Message>({ name, decode }: Channel<Message>, listener: Listener<Message>): () => void {
    const channel = this.prefix + name;
    const receive = (text: string) => {
      try {
        listener(decode(text));
      } catch (error) {
        this.logger.warn(`A message on ${name} was dropped: ${(error as Error).message}`);
      }
    };
    this.channels.on(channel, receive);
    this.subscriber.subscribe(channel).catch(ignore);
    return () => {
      this.channels.off(channel, receive);
      if (this.channels.listenerCount(channel) === 0)
        this.subscriber.unsubscribe(channel).catch(ignore);
    };
  }

  readSnapshot(gameId: string): Promise<string | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, SNAPSHOT_WAIT_MS, undefined);
      const reading = this.commands.get(`${this.prefix}snapshot:${gameId}`).catch(ignore);
      void reading.then((json) => {
        clearTimeout(timer);
        resolve(json ?? undefined);
      });
    });
  }

  writeSnapshot(gameId: string, json: string): void {
    this.commands
      .set(`${this.prefix}snapshot:${gameId}`, json, 'EX', SNAPSHOT_SECONDS)
      .catch(ignore);
  }

  close(): void {
    clearInterval(this.pings);
    this.commands.disconnect();
    this.subscriber.disconnect();
  }

  private connect(url: string): Redis {
    const { tls, onFirstFailures } = this.options;
    const redis = new Redis(url, {
      ...(tls && { tls: { ...tls, servername: serverNameIn(url) } }),
      enableOfflineQueue: false,
      autoResubscribe: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      connectTimeout: SILENCE_MS,
      socketTimeout: SILENCE_MS,
      retryStrategy: () => RECONNECT_MS,
    });
    let reported = false;
    redis.on('ready', () => {
      reported = false;
      this.wasLetIn = true;
    });
    redis.on('error', (error: Error) => {
      if (!this.wasLetIn) onFirstFailures?.(error);
      if (!reported) this.logger.warn(`Reconnecting after: ${error.message}`);
      reported = true;
    });
    return redis;
  }
}
