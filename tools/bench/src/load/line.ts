import { once } from 'node:events';
import type { Duplex } from 'node:stream';
import { type ServerFrame, SOCKET_PATH } from '@crownhead/contracts';
import { WebSocket } from 'ws';

export type Reply = Extract<ServerFrame, { type: 'ack' | 'error' }>;

const EVENT = Buffer.from('{"type":"event"');

/** One player's socket, for many games. It sends a turn's frames in one write, and parses no event. */
export class Line {
  private readonly waiting = new Map<unknown, (reply: Reply) => void>();
  private readonly socket: WebSocket;
  private stream?: Duplex;
  private lastId = 0;

  private constructor(url: string) {
    // With a mask of zeros, ws copies nothing.
    this.socket = new WebSocket(url + SOCKET_PATH, { generateMask: (mask) => void mask.fill(0) });
    this.socket.once('upgrade', ({ socket }) => (this.stream = socket));
    this.socket.on('message', (bytes: Buffer) => {
      if (bytes.length > EVENT.length && EVENT.compare(bytes, 0, EVENT.length) === 0) return;
      const reply = JSON.parse(bytes.toString()) as Reply;
      this.waiting.get(reply.id)?.(reply);
      this.waiting.delete(reply.id);
    });
    this.socket.on('error', () => undefined);
    this.socket.once('close', (code) => {
      const message = `The socket closed with code ${code}.`;
      for (const hear of this.waiting.values())
        hear({ type: 'error', id: null, code: 'internal_error', message });
    });
  }

  static async open(url: string, token: string): Promise<Line> {
    const line = new Line(url);
    await once(line.socket, 'open');
    await line.require({ type: 'auth', token });
    return line;
  }

  /** `fields` is JSON with no braces around it. */
  send(fields: string, hear: (reply: Reply) => void): void {
    const { stream } = this;
    if (stream?.writableCorked === 0) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    this.waiting.set(++this.lastId, hear);
    this.socket.send(`{"id":${this.lastId},${fields}}`);
  }

  /** Throws on any refusal. */
  async require(frame: object): Promise<void> {
    const reply = await new Promise<Reply>((hear) =>
      this.send(JSON.stringify(frame).slice(1, -1), hear),
    );
    if (reply.type === 'error') throw new Error(`Crownhead answered ${JSON.stringify(reply)}`);
  }

  hangUp(): void {
    this.socket.terminate();
  }
}
